#pragma once
#include "engine.h"

PyObject *module_create(void);
