# A toolchain file: builds for 64-bit Arm Linux. Programs are static, so they run on any
# distribution, and under qemu-aarch64 without Arm libraries.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE arm64)
