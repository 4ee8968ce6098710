# Run by duskline_embed_text().
set(cases "")
foreach(file IN LISTS FILES)
    file(READ ${file} text)
    if(IS_CODE) # Its lines stay, for the numbers in a compiler's messages.
        string(REGEX REPLACE " *//[^\n]*" "" text "${text}")
        string(REGEX REPLACE "\n +" "\n" text "${text}")
    endif()
    get_filename_component(name ${file} NAME)
    string(APPEND cases "    if (name == \"${name}\")\n        return R\"embedded(${text})embedded\";\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"${HEADER}\"

#include <stdexcept>
#include <string>

std::string_view duskline::${FUNCTION}(std::string_view name) {
${cases}    throw std::out_of_range(\"no embedded file is called \" + std::string(name));
}
")
