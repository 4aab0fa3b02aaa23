// Where the renderer and the sound get their data, so that they need know no file format.
#pragma once
#include <map>
#include <string>
#include <vector>

#include "media/art.h"
#include "media/loaded_body.h"
#include "media/prop_mesh.h"
#include "media/sound.h"

namespace media {

// Each call reads afresh, or throws a Failure that names the file. Calls may overlap.
class Library {
 public:
  virtual ~Library() = default;

  virtual Image GetImage(const io::FilePath& file) const = 0;

  // The alpha of its skin says how much each texel glows.
  virtual LoadedBody GetBody(const Appearance& appearance, Fit fit) const = 0;

  // Its levels of detail, the finest first. There is one at least.
  virtual std::vector<PropMesh> GetProp(PropSet set, std::string_view name) const = 0;

  virtual std::map<std::string, Sound> GetSounds() const = 0;  // all of them, by name
  virtual Theme GetTheme(PropSet land) const = 0;
  virtual std::string GetShader(const std::string& name) const = 0;
};

}  // namespace media
