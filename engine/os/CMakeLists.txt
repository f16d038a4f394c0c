if(WIN32)
  set(platform windows)
else()
  set(platform posix)
endif()
file(GLOB sources CONFIGURE_DEPENDS *.c ${platform}/*.c)
add_library(os OBJECT ${sources})

# Everything else is compiled as strict ISO C, where the platform's own functions are not declared.
if(WIN32)
  # Windows 7 is the first with all the calls in use.
  target_compile_definitions(os PRIVATE WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0601)
  # Programs start in windows/start.c. Their first thread gets as much stack as the others.
  target_link_options(os INTERFACE -municode -static LINKER:--stack,8388608)
else()
  target_compile_definitions(os PRIVATE _DEFAULT_SOURCE _DARWIN_C_SOURCE _FILE_OFFSET_BITS=64)
  set_source_files_properties(posix/cpu.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
  find_package(Threads REQUIRED)
  target_link_libraries(os INTERFACE Threads::Threads)
endif()
