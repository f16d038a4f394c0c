# Joins the viewer's files into the array `viewer_html`, with which every page starts.

# Sets `variable` to the contents of the viewer's files that match `pattern`, in order of name.
function(read_viewer variable pattern)
  file(GLOB paths CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/page/viewer/${pattern}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
  set(joined "")
  foreach(path IN LISTS paths)
    file(READ "${path}" contents)
    string(APPEND joined "${contents}")
  endforeach()
  set(${variable} "${joined}" PARENT_SCOPE)
endfunction()

read_viewer(markup *.html)
read_viewer(styles *.css)
read_viewer(script *.js)

# Modules within one file cannot import each other, so they become one. Their order does not
# matter, since none uses another before start() is called.
string(REGEX REPLACE "\nimport [^;]*;" "" script "${script}")
string(REPLACE "\nexport " "\n" script "${script}")

set(joined "${CMAKE_CURRENT_BINARY_DIR}/viewer.html")
file(WRITE "${joined}"
  "${markup}<style>\n${styles}</style>\n<script type=\"module\">\n${script}start();\n</script>\n")
file(READ "${joined}" hex HEX)
string(REGEX REPLACE "(..)" "0x\\1,\n" bytes "${hex}")
file(GENERATE OUTPUT viewer.c CONTENT "const unsigned char viewer_html[] = {\n${bytes}0};\n")
target_sources(review PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/viewer.c")
