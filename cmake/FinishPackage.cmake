# Run by CPack on the packages that it has made. It gives a library scripts that call ldconfig, with
# no way to turn that off, where Debian asks for a trigger.

set(package ${CPACK_PACKAGE_FILES})
list(FILTER package INCLUDE REGEX "/${CPACK_DEBIAN_LIBRARIES_PACKAGE_NAME}_[^/]*$")
set(unpacked ${package}.unpacked)
execute_process(COMMAND dpkg-deb --raw-extract ${package} ${unpacked} COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE ${unpacked}/DEBIAN/postinst ${unpacked}/DEBIAN/postrm)
file(WRITE ${unpacked}/DEBIAN/triggers "activate-noawait ldconfig\n")
execute_process(COMMAND chmod -R u=rwX,go=rX ${unpacked} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND dpkg-deb --root-owner-group --build ${unpacked} ${package}
                OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE ${unpacked})
