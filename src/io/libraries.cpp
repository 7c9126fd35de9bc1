// The one place where the header-only libraries are compiled.
#define TINYOBJLOADER_IMPLEMENTATION
#include <tiny_obj_loader.h>
