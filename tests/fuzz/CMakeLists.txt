option(TURA_FUZZ "Also link the fuzz targets with libFuzzer; tests/fuzz/run sets it" OFF)

add_library(fuzz_support STATIC target.c)
target_link_libraries(fuzz_support PUBLIC support)
add_library(fuzz_replay OBJECT replay.c)
# Always compiled, so that it cannot rot and clang-tidy knows how to read it.
add_library(fuzz_entry OBJECT libfuzzer.c)
target_link_libraries(fuzz_replay PRIVATE fuzz_support)
target_link_libraries(fuzz_entry PRIVATE fuzz_support)

# Tracing comparisons would take most of the time in these, whose words the dictionaries give.
if(TURA_FUZZ)
  foreach(library base engine eval search uci)
    target_compile_options(${library} PRIVATE -fno-sanitize-coverage=trace-cmp)
  endforeach()
endif()

# Each fuzz_NAME.c is the test test_fuzz_NAME and, with TURA_FUZZ, the fuzzer fuzz_NAME.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" fuzz_*.c)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(test_${name} ${source})
  target_link_libraries(test_${name} PRIVATE fuzz_replay fuzz_support)
  add_test(NAME test_${name} COMMAND test_${name})
  if(TURA_FUZZ)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE fuzz_entry fuzz_support)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer LINKER:--wrap=file_map,--wrap=file_unmap)
  endif()
endforeach()
