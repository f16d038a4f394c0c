add_folder_library(eval FOLDERS endings inputs nnue)
target_link_libraries(eval PUBLIC engine)

function(embed name input)
  add_custom_command(OUTPUT ${name}.c
    COMMAND ${CMAKE_COMMAND} "-DINPUT=${input}" -DNAME=${name}
            -P "${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake"
    DEPENDS "${input}" embed.cmake VERBATIM)
  target_sources(eval PRIVATE ${name}.c)
  set_source_files_properties(${name}.c PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

embed(built_in_network "${TURA_NETWORK}")
embed(built_in_endings "${CMAKE_CURRENT_SOURCE_DIR}/endings/endings.net")
