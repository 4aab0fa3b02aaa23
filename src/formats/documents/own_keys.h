// A struct either lists its own keys, in a member `Keys(key)`, or has them listed for it by an
// overload of this function in this namespace, as the structs of level/schema.h have.
#pragma once

namespace formats {

template <class Key, class T>
requires requires(Key& key, T& value) { value.Keys(key); }
void Keys(Key& key, T& value) { value.Keys(key); }

}  // namespace formats
