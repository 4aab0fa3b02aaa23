// GLUT's header, which must come after GLEW's. Apple keeps it in a framework.
#pragma once
#include <GL/glew.h>
#if __has_include(<GLUT/glut.h>)
#include <GLUT/glut.h>
#else
#include <GL/freeglut.h>
#endif
