// What Linux and macOS do alike.
#include <dlfcn.h>

#include <iostream>

#include "platform/system.h"

std::vector<std::string> StartProcess(int argc, char** argv) { return {argv, argv + argc}; }

void ReportFailure(const std::string& message) { std::cerr << "blindside: " << message << '\n'; }

SymbolFinder LoadOpenAl() {
  for (const char* name : {"libopenal.so.1", "@executable_path/../Frameworks/libopenal.1.dylib",
                           "/System/Library/Frameworks/OpenAL.framework/OpenAL"}) {
    if (void* library = dlopen(name, RTLD_NOW)) {
      return [library](const char* symbol) { return dlsym(library, symbol); };
    }
  }
  return {};
}
