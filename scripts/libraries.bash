# Builds Debian's sources as static libraries for another target. The script that sources this sets
# $libraries, the folder to install in, and $configure, the CMake command for that target.
# shellcheck shell=bash disable=SC2154

# usage: library PACKAGE[/FOLDER]|/SOURCE FILE_THAT_IT_INSTALLS CMAKE_OPTION...
library() {
    [[ ! -e $libraries/lib/$2 ]] || return 0
    local package=${1%%/*} source=$1
    [[ -z $package ]] || source=$(scripts/debian-source "$package")${1#"$package"}
    "${configure[@]}" -S "$source" -B "$libraries/build/$2" -Wno-dev \
        -DCMAKE_INSTALL_PREFIX="$libraries" -DCMAKE_INSTALL_LIBDIR:STRING=lib "${@:3}"
    cmake --build "$libraries/build/$2" --parallel "$(nproc)" --target install
    rm -r "$libraries/build/$2"
}

# The example game needs only a window and the keys.
# shellcheck disable=SC2034
sdl_options=(-DSDL_{STATIC,TEST,AUDIO,HAPTIC,HIDAPI,JOYSTICK,RENDER,SENSOR,VULKAN}"=OFF")

png_options=(-DPNG_{SHARED,TESTS,EXECUTABLES,HARDWARE_OPTIMIZATIONS}"=OFF")
jpeg_options=(-DENABLE_SHARED=OFF -DWITH_TURBOJPEG=OFF)

image_libraries() {
    library libpng1.6 libpng16.a "${png_options[@]}"
    library libjpeg-turbo libjpeg.a "${jpeg_options[@]}"
}

# These are headers only, but all of /usr/include would hide the target's own.
header_libraries() {
    mkdir -p "$libraries/include" "$libraries/share/cmake"
    ln -sf /usr/include/{boost,fast_float,glm,nlohmann} "$libraries/include"
    cp -r /usr/lib/cmake/FastFloat /usr/share/cmake/{glm,nlohmann_json} "$libraries/share/cmake"
}
