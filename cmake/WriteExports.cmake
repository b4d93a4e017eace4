# cmake -DCOMPILER=cc -DINCLUDE=folder -DHEADER=orrery/core.h -DOUTPUT=file -P WriteExports.cmake
#
# Writes a linker script that exports what the header declares, and hides the rest.
cmake_minimum_required(VERSION 3.25)

execute_process(COMMAND ${COMPILER} -E -P -I${INCLUDE} -include ${HEADER} -x c /dev/null
                OUTPUT_VARIABLE code COMMAND_ERROR_IS_FATAL ANY)
set(name "orr_[a-z0-9_]+")
string(REGEX MATCHALL "${name}" names "${code}")
string(REGEX MATCHALL "static inline [^(]*" inline_heads "${code}")
string(REGEX MATCHALL "${name}" inline_names "${inline_heads}")
list(REMOVE_DUPLICATES names)
list(REMOVE_ITEM names ${inline_names})
list(JOIN names ";\n    " names)
file(WRITE ${OUTPUT} "{\n  global:\n    ${names};\n  local: *;\n};\n")
