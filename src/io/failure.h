// The one exception for what a user can get wrong. Its text is the whole message: the file, the
// place in it and the cause.
#pragma once
#include <stdexcept>

namespace io {

class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace io
