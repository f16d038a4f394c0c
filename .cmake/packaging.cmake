# What `cmake --install` puts in place, and the packages that CPack makes of it.
if(WIN32)
  # A folder to unpack anywhere, with one program for a GUI's file dialog to offer.
  set(documents .)
  install(TARGETS tura DESTINATION .)
  set(CPACK_GENERATOR ZIP)
else()
  include(GNUInstallDirs)
  set(documents "${CMAKE_INSTALL_DATAROOTDIR}/doc/tura")
  install(TARGETS tura tura-train DESTINATION "${CMAKE_INSTALL_BINDIR}")
  install(FILES docs/tura.1 docs/tura-train.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  set(CPACK_GENERATOR TGZ)
  find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
  if(DPKG_SHLIBDEPS AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    list(APPEND CPACK_GENERATOR DEB)
  endif()
endif()
install(FILES README.md DESTINATION "${documents}")
install(DIRECTORY docs DESTINATION "${documents}" FILES_MATCHING PATTERN *.md PATTERN *.png)

string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_SYSTEM_NAME)
set(CPACK_PACKAGE_NAME tura)
set(CPACK_PACKAGE_VENDOR "The Tura project")
set(CPACK_PACKAGE_CONTACT "The Tura project")
set(CPACK_PACKAGE_DESCRIPTION "Tura plays chess and Chess960 in any GUI that speaks UCI. It also
counts perft, runs test suites and trains its own network.")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
if(NOT CMAKE_EXE_LINKER_FLAGS MATCHES "-static( |$)")
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()

# Source archives come from `git archive`, which cannot pick up a stray build or training folder.
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
file(REMOVE "${PROJECT_BINARY_DIR}/CPackSourceConfig.cmake")
