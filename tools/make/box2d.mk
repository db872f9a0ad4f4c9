# Chooses between Box2D 3.1 and 2.4, and finds the library that belongs to the chosen headers.

# The path at which the compiler finds the header $(1) with the flags $(2), or nothing.
find_header = $(firstword $(filter %/$(1),$(shell echo | $(CC) $(2) $(CPPFLAGS) -include $(1) -M -xc - 2>/dev/null)))

ifdef BOX2D_PREFIX
ifeq ($(wildcard $(BOX2D_PREFIX)/include/box2d/id.h),)
$(error BOX2D_PREFIX=$(BOX2D_PREFIX) has no include/box2d/id.h; it should name a Box2D 3.1 installation)
endif
BOX2D_FLAGS := -isystem $(BOX2D_PREFIX)/include
endif

# Only Box2D 3 has id.h. Its headers state no version, so two fields identify 3.1: `material` is
# missing from 3.0, and `fixedRotation` from everything after 3.1.
BOX2D_3_HEADER := $(call find_header,box2d/id.h,$(BOX2D_FLAGS))
BOX2D_3_1_CHECK := int size = sizeof((b2ShapeDef *)0)->material + sizeof((b2BodyDef *)0)->fixedRotation;

ifneq ($(and $(BOX2D_3_HEADER),$(call compiles,box2d/box2d.h,$(BOX2D_3_1_CHECK),$(BOX2D_FLAGS) $(CPPFLAGS))),)
BOX2D := 3
BOX2D_HEADER := $(BOX2D_3_HEADER)
PHYSICS_SOURCE := src/physics/box2d3.c
LINK := $(CC)
LIBRARY_FLAGS := $(BOX2D_FLAGS) $(LIBRARY_FLAGS)
else
BOX2D := 2.4
BOX2D_HEADER := $(call find_header,box2d/b2_world.h)
PHYSICS_SOURCE := src/physics/box2d24.cpp
LINK := $(CXX)
BOX2D_PROBLEM := $(if $(BOX2D_3_HEADER),The Box2D in $(dir $(BOX2D_3_HEADER)) is not version 3.1,Box2D was not found)
ifeq ($(BOX2D_HEADER),)
$(error $(BOX2D_PROBLEM). feelkit needs Box2D 3.1 (tag v3.1.1; name it with BOX2D_PREFIX=DIR) or 2.4 (libbox2d-dev on Debian))
else ifneq ($(BOX2D_3_HEADER),)
$(warning $(BOX2D_PROBLEM). feelkit needs Box2D 3.1 (tag v3.1.1) or 2.4, so it is built with 2.4)
endif
endif

# With two versions installed, -lbox2d may find the other one: the linker searches /usr before
# /usr/local, and the compiler does the opposite.
BOX2D_ROOT := $(abspath $(dir $(BOX2D_HEADER))../..)
BOX2D_LIBRARY := $(firstword $(wildcard $(foreach folder,lib/$(shell $(CC) -print-multiarch 2>/dev/null) lib64 lib, \
    $(addprefix $(BOX2D_ROOT)/$(folder)/libbox2d.,so dylib a))))
BOX2D_LIBS := $(or $(abspath $(BOX2D_LIBRARY)),-lbox2d)
ifneq ($(and $(BOX2D_PREFIX),$(filter 3,$(BOX2D)),$(BOX2D_LIBRARY)),)
BOX2D_LIBS += -Wl,-rpath,$(abspath $(dir $(BOX2D_LIBRARY)))
endif
