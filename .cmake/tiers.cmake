# Sets TIERS to the CPU tiers to build, and FLAGS_<tier> to the flags of each: see engine/os/tier.h.
# engine/os/tier.c checks for the same features.
include(CheckCCompilerFlag)
include(CheckCSourceCompiles)

set(TIERS baseline)
if(TURA_PLAIN_C)
  add_compile_definitions(PLAIN_C)
  return()
endif()

# The compiler is asked because CMAKE_SYSTEM_PROCESSOR names the host under -m32, and on a Mac that
# builds for the other kind of Mac or for both.
check_c_source_compiles("int main(void) { return __x86_64__; }" TARGETS_X86_64)
if(NOT TARGETS_X86_64)
  return()
endif()

# On Windows, gcc keeps the stack aligned to 16 bytes but spills wider vectors as if it did more
# (GCC bug 54412). The assembler can turn each such move into one that takes any address.
set(FLAGS_avx2 -mavx2 -mbmi -mbmi2 -mfma -mpopcnt)
if(WIN32 AND CMAKE_C_COMPILER_ID STREQUAL GNU)
  check_c_compiler_flag(-Wa,-muse-unaligned-vector-move CAN_UNALIGN_VECTOR_MOVES)
  if(NOT CAN_UNALIGN_VECTOR_MOVES)
    message(WARNING "Building without AVX, which with gcc on Windows needs binutils 2.38 or later")
    return()
  endif()
  list(APPEND FLAGS_avx2 -Wa,-muse-unaligned-vector-move)
endif()
set(FLAGS_avx512 ${FLAGS_avx2} -mavx512f -mavx512bw -mavx512dq -mavx512vl -mavx512vbmi
  -mavx512vbmi2 -mavx512vnni -mavx512vpopcntdq -mprefer-vector-width=512)
list(APPEND TIERS avx2 avx512)
add_compile_definitions(HAS_X86_TIERS)
