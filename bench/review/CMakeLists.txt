# The page's own files become arrays of bytes.
set(arrays "")
foreach(kind html css js)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page.${kind})
  file(READ page.${kind} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1,\n" bytes "${hex}")
  string(APPEND arrays "const unsigned char page_${kind}[] = {\n${bytes}0};\n")
endforeach()
file(GENERATE OUTPUT page_files.c CONTENT "${arrays}")

add_folder_library(review)
target_sources(review PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/page_files.c")
target_link_libraries(review PUBLIC cli)
