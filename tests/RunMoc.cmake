# moc does not know raw string literals, and would skip tests that hold JSON. It reads a copy of
# the source without them.
file(READ ${SOURCE} text)
string(REGEX REPLACE "R\"\\([^)]*(\\)+[^\")][^)]*)*\\)+\"" "\"\"" text "${text}")
file(WRITE ${OUTPUT}.in "${text}")
execute_process(COMMAND ${MOC} -i -o ${OUTPUT} ${OUTPUT}.in COMMAND_ERROR_IS_FATAL ANY)
