#include "formats/foreign.h"

#include <algorithm>
#include <array>

#include "formats/elevation/decoders.h"
#include "io/text.h"

namespace formats {

namespace {

using namespace std::string_view_literals;

struct Foreign {
  std::string_view mark;  // its bytes at `at`; or, after a dot, how its name ends
  std::string_view what, remedy;
  std::size_t at = 0;
};

constexpr std::string_view unpack = "unpack it, and give the file that is inside";
constexpr std::string_view reexport = "import it in Blender, and export it as glTF (.glb)";
constexpr std::string_view translate = "convert it with: gdal_translate FILE map.tif";

constexpr std::array foreignFormats{
    Foreign{"PK\3\4", "a zip archive (a PK3 is one too)", unpack},
    Foreign{"PACK", "a Quake PAK archive", unpack},
    Foreign{"\x1f\x8b\x08", "a gzip archive", unpack},
    Foreign{"7z\xbc\xaf", "a 7z archive", unpack},
    Foreign{"Rar!\x1a", "a RAR archive", unpack},
    Foreign{"BZh91AY", "a bzip2 archive", unpack},
    Foreign{"\3757zXZ", "an xz archive", unpack},
    Foreign{"IDP3", "a Quake 3 MD3 model", reexport},
    Foreign{"IDPO", "a Quake 1 MDL model", reexport},
    Foreign{"IDST", "a Half-Life MDL model", reexport},
    Foreign{".fbx", "an FBX model", reexport},
    Foreign{".obj", "a Wavefront OBJ model", reexport},
    Foreign{".dae", "a COLLADA model", reexport},
    Foreign{".blend", "a Blender file", "open it there, and export it as glTF (.glb)"},
    Foreign{"v/1\x01", "an OpenEXR image", "save it as a TIFF of floats, or as a 16-bit PNG"},
    Foreign{"\0\0\0\x0cjP  "sv, "a JPEG 2000 image", translate},
    Foreign{"EHFA_HEADER", "an ERDAS Imagine (.img) file", translate},
    Foreign{"\x89HDF", "an HDF5 or NetCDF file", translate},
    Foreign{"CDF\1", "a NetCDF file", translate},
    Foreign{"CDF\2", "a NetCDF file", translate},
    Foreign{"UHL1", "a DTED tile", translate},
    Foreign{".grd", "a Surfer or GMT grid", translate},
    Foreign{".bil", "an ESRI BIL grid", translate},
    Foreign{".flt", "an ESRI float grid", translate},
    Foreign{".adf", "an ArcInfo grid", translate},
    Foreign{".dem", "a USGS DEM", translate},
    Foreign{".xyz", "a list of XYZ points", translate},
    Foreign{".vrt", "a GDAL virtual raster", translate},
    Foreign{".gpkg", "a GeoPackage", translate},
    Foreign{"TERRAGEN", "a Terragen terrain", translate},
    Foreign{"LASF", "a LAS point cloud", "download the elevation model (DEM or DTM) made from it"},
    Foreign{"WEBPVP8", "a WebP image", "convert it with: dwebp FILE -o map.png", 8},
    Foreign{"ustar", "a tar archive", unpack, 257},
    Foreign{"<!DOCTYPE html", "a web page", "the download failed, so fetch the file again"},
    Foreign{"version https://git-lfs", "a Git LFS pointer",
            "fetch the real file with: git lfs pull"}};

}  // namespace

void RefuseForeignFormat(const Bytes& file) {
  // A PNG, a TIFF or an ESRI ASCII grid is read whatever its name.
  const bool known =
      file.data.starts_with("\x89PNG") || IsTiff(file.data) || IsAsciiGrid(file.data);
  for (const Foreign& format : foreignFormats) {
    const std::string_view bytes = file.data.substr(std::min(format.at, file.data.size()));
    const bool named = !known && io::Lower(file.name).ends_with(format.mark);
    if (!(format.mark[0] == '.' ? named : bytes.starts_with(format.mark))) continue;
    file.Fail("is " + std::string(format.what) + ", which the game does not read; " +
              std::string(format.remedy));
  }
}

}  // namespace formats
