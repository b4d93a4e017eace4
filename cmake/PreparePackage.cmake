# Run by CPack on the files that it is about to pack, to lay them out as Debian does.

set(packaging ${CMAKE_CURRENT_LIST_DIR}/../packaging)
set(game ${CPACK_TEMPORARY_DIRECTORY}/GAME/usr)

# The link is for root's PATH, which has no games, and for whatever knew where 0.1.0 was.
file(MAKE_DIRECTORY ${game}/games)
file(RENAME ${game}/bin/orrery ${game}/games/orrery)
file(CREATE_LINK ../games/orrery ${game}/bin/orrery SYMBOLIC)

file(GLOB to_compress ${game}/share/man/man?/*)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
foreach(component IN LISTS CPACK_COMPONENTS_ALL)
  set(docs ${CPACK_TEMPORARY_DIRECTORY}/${component}/usr/share/doc/${CPACK_DEBIAN_${component}_PACKAGE_NAME})
  configure_file(${packaging}/debian/changelog.in ${docs}/changelog @ONLY)
  file(COPY ${packaging}/copyright DESTINATION ${docs})
  list(APPEND to_compress ${docs}/changelog)
endforeach()
execute_process(COMMAND gzip -9n ${to_compress} COMMAND_ERROR_IS_FATAL ANY)

# The packer's umask is not to decide who can play.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
