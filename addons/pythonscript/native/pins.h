/* The objects that the engine is calling. It uses them again afterwards, so a script must not free them. */
#pragma once
#include "engine.h"

extern PyMethodDef pin_functions[];

/* `method` is the name that was called, or None for a property or a notification. Both are borrowed. */
void pin(PyObject *object, PyObject *method);
void unpin(PyObject *object);
