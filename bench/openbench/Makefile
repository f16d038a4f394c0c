# The entry point that OpenBench expects. CMake does the work, so the build is described only once.
#
#     make -j EXE=name [CC=clang] [EVALFILE=network] [TUNING=1]

EXE = tura
TUNING = 0

ROOT := ../..
BUILD := $(ROOT)/build-openbench
SUFFIX := $(if $(filter Windows_NT,$(OS)),.exe)

OPTIONS := -DCMAKE_BUILD_TYPE=Release -DTURA_TUNING=$(TUNING)
ifneq ($(EVALFILE),)
OPTIONS += "-DTURA_NETWORK=$(EVALFILE)"
endif

# CMake reads CC from the environment, where make puts one that was given. It would remember the
# compiler and the network of an earlier build, so each starts afresh.
.PHONY: engine
engine:
	cmake -E remove_directory $(BUILD)
	cmake -S $(ROOT) -B $(BUILD) -G "Unix Makefiles" "-DCMAKE_MAKE_PROGRAM=$(MAKE)" $(OPTIONS)
	$(MAKE) -C $(BUILD) tura
	cmake -E copy $(BUILD)/tura$(SUFFIX) "$(EXE:.exe=)$(SUFFIX)"
	cmake -E remove_directory $(BUILD)
