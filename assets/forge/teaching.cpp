// The height scene's map: so few samples that one cell fills the picture.
#include "formats/images/image_file.h"
#include "io/files.h"
#include "jobs.h"
#include "namespaces.h"

void MakeTeachingMap(const std::filesystem::path& assets) {
  // In metres, north first. The middle cell is a saddle, where triangles and Height differ most.
  constexpr int side = 6, samplesInMetre = 10;
  HeightMap map{side,
                side,
                {0, 0, 0, 0, 0, 0,  //
                 0, 2, 3, 4, 2, 0,  //
                 0, 3, 6, 3, 2, 0,  //
                 0, 1, 1, 4, 2, 0,  //
                 0, 1, 0, 1, 1, 0,  //
                 0, 0, 0, 0, 0, 0},
                8};
  for (std::uint16_t& sample : map.samples) sample *= samplesInMetre;
  WriteFileAtomically(assets / "scenes" / "few_samples.png", EncodePng(map));
}
