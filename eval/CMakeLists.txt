add_custom_command(OUTPUT built_in_network.c
  COMMAND ${CMAKE_COMMAND} "-DINPUT=${TURA_NETWORK}" -DOUTPUT=built_in_network.c
          -P "${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake"
  DEPENDS "${TURA_NETWORK}" embed.cmake VERBATIM)

add_folder_library(eval FOLDERS endings inputs nnue)
target_sources(eval PRIVATE built_in_network.c)
set_source_files_properties(built_in_network.c PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
target_link_libraries(eval PUBLIC engine)
