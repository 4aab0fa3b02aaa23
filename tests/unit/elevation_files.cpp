// Elevation data and headerless maps: what each file holds, and the land that it becomes.
#include <cmath>
#include <nlohmann/json.hpp>
#include <random>

#include "catch.h"
#include "fixtures.h"
#include "formats/images/image_file.h"
#include "inspected.h"
#include "level/level_file.h"
#include "namespaces.h"
#include "replay/replay_file.h"
#include "scratch.h"

namespace {

using Heights = std::vector<float>;

std::filesystem::path MapFile(const std::string& name) {
  return SourceFolder() / "tests/maps" / name;
}

// With -1 for no-data, so that they can be compared.
Heights KnownHeights(HeightGrid grid) {
  std::ranges::replace_if(
      grid.values, [](float value) { return std::isnan(value); }, -1.0F);
  return grid.values;
}

Heights HeightsIn(const std::string& bytes, const char* name = "map", MapHints hints = {}) {
  return KnownHeights(DecodeHeights(bytes, name, hints));
}

// The samples of a headerless file, in a layout of 1, 2 or 4 bytes.
std::string HeaderlessFile(const Heights& heights, int size, bool bigEndian) {
  std::string bytes;
  for (const float height : heights) {
    std::string sample =
        Packed(size, {size == 4 ? std::bit_cast<int>(height) : static_cast<int>(height)});
    if (bigEndian) std::ranges::reverse(sample);
    bytes += sample;
  }
  return bytes;
}

Heights RollingHills(int columns, int rows, double low, double high) {
  Heights heights;
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < columns; ++x) {
      const double wave =
          std::sin(x / 9.0 + 1) * std::cos(y / 11.0) + std::sin(x / 23.0 - y / 17.0);
      heights.push_back(static_cast<float>(std::round(low + (high - low) * (wave + 2) / 4)));
    }
  }
  return heights;
}

std::string PictureOf(const Heights& colours, int columns) {
  Image image{columns, static_cast<int>(colours.size()) / columns, {}};
  for (const float colour : colours) {
    for (const int shift : {16, 8, 0})
      image.rgba.push_back(static_cast<std::uint8_t>(static_cast<int>(colour) >> shift));
    image.rgba.push_back(255);
  }
  return EncodePng(image);
}

// Loads levels, and keeps their notices.
struct MapDesk : Scratch {
  MapDesk() {
    Write("assets/land/own.png", EncodePng(HeightMap()));
    Write("assets/levels/shipped.toml",
          "terrain = {heightmap = '../land/own.png', arena = 130, water = 4}");
  }

  Definition Load(const std::string& text, const std::filesystem::path& map = {}) {
    notices.clear();
    return ParseLevel(text, folder / "a.toml", folder / "assets", {.heightmap = ToUtf8(map)},
                      {[&](const std::string& line) { notices += line; }});
  }
  Land Own(const std::filesystem::path& map) { return Load("include = 'shipped'", map).terrain; }
  Land Named(const std::filesystem::path& map, const std::string& more = "") {
    return Load("[terrain]\nheight = 100\nheightmap = '" + ToUtf8(map) + "'\n" + more).terrain;
  }
  bool Told(const char* text) const { return notices.find(text) != notices.npos; }

  std::string notices;
};

Vec2 GroundRange(const Land& land) {
  const HeightField ground = land.Ground();
  Vec2 range(ground.Sample(0, 0));
  for (int j = 0; j <= ground.cells.y; ++j) {
    for (int i = 0; i <= ground.cells.x; ++i) {
      range = {std::min(range.x, ground.Sample(i, j)), std::max(range.y, ground.Sample(i, j))};
    }
  }
  return range;
}

}  // namespace

TEST_CASE("Each kind of map gives the heights that were put into it", "[elevation]") {
  const auto [name, width, low, high, north, south, metres] =
      GENERATE(table<std::string, int, double, double, double, double, bool>(
          {{"gamma.png", 129, 0, 65535, 17874, 7565, false},
           {"grey_16.tif", 129, 0, 65535, 17874, 7565, false},
           {"palette.png", 129, 0, 255, 70, 29, false},
           {"palette.tif", 129, 0, 255, 70, 29, false},
           {"alpha_nodata.png", 129, 1205, 1500, 1282, 1235, false},
           {"terrain_rgb.png", 129, 1200, 1900, 1390.9, 1280.8, true},
           {"terrarium.png", 129, 1200, 1900, 1390.9141, 1280.8086, true},
           {"N31E035.hgt", 129, -420, -20, -311, -374, true},
           {"N51E010.hgt", 65, 1200, 1900, 1391, 1281, true},
           {"int16_lzw.tif", 129, -29, 600, 135, 34, true},
           {"float_deflate_tiled.tif", 161, 1211.9767, 1900, 1390.9025, 1280.8034, true}}));
  CAPTURE(name);
  const nlohmann::json facts = Inspected(MapFile(name));
  CHECK(facts["width"] == width);
  CHECK(facts["height"] == 129);
  CHECK(facts["min"].get<double>() == Approx(low).margin(0.001));
  CHECK(facts["max"].get<double>() == Approx(high).margin(0.001));
  CHECK(facts.contains("unit") == metres);
  const Heights heights = ReadHeights(MapFile(name)).values;
  CHECK(heights[16 * width + width / 2] == Approx(north).margin(0.001));
  CHECK(heights[112 * width + width / 2] == Approx(south).margin(0.001));
}

TEST_CASE("A GeoTIFF gives the same metres however GDAL stores them", "[elevation]") {
  for (const std::string name :
       {"bigtiff", "planar", "12_bits", "cog_mask", "alpha", "nan", "scaled"}) {
    CAPTURE(name);
    const HeightGrid grid = ReadHeights(MapFile("six_" + name + ".tif"));
    CHECK(KnownHeights(grid) == Heights{100, 200, 300, -1, 500, 600});
    CHECK((grid.metres && grid.cell == Vec2(10)));
  }
  const HeightGrid feet = ReadHeights(MapFile("feet.tif")),
                   southUp = ReadHeights(MapFile("south_up.tif"));
  CHECK(KnownHeights(ReadHeights(MapFile("half_floats.tif"))) ==
        Heights{100, 200, 300, -1, 500, 600});
  CHECK(feet.values[0] == Approx(30.48).margin(0.001));
  CHECK(feet.cell->x == Approx(3.048).margin(0.001));
  CHECK(KnownHeights(southUp) == Heights{-1, 500, 600, 100, 200, 300});
  CHECK(southUp.cell->x == Approx(111320 / 2.0));
  CHECK(southUp.cell->y == Approx(111132));
  CHECK(ReadHeights(MapFile("terrain_rgb.tif")).values[16 * 32 + 16] == Approx(1637.8));
  CHECK(Inspected(MapFile("int16_lzw.tif"))["cell"] == nlohmann::json{30, 30});
}

TEST_CASE("A TIFF that cannot be read is refused with the cause", "[elevation]") {
  const std::string tiff = ReadFile(MapFile("grey_16.tif"));
  const auto withTag = [&](int tag, int value) {
    std::size_t at = tiff.find(Packed(2, {tag, 3, 1, 0}));
    if (at == tiff.npos) at = tiff.find(Packed(2, {tag, 4, 1, 0}));
    return Patched(tiff, at + 8, Packed(2, {value}));
  };
  CHECK_FAILS(HeightsIn(withTag(256, 9000)), "the limit is 8193 a side; shrink it");
  CHECK_FAILS(HeightsIn(withTag(256, 8000)), "damaged or cut short");
  CHECK_FAILS(HeightsIn(withTag(259, 34712)), "compression 34712");
  CHECK_FAILS(HeightsIn(withTag(262, 5)), "colours other than grey or RGB");
  CHECK(HeightsIn(withTag(262, 0))[16 * 129 + 64] == 65535 - 17874);  // 0 is white
  CHECK_FAILS(HeightsIn(tiff.substr(0, 20000)), "damaged or cut short");
  CHECK_FAILS(HeightsIn(withTag(258, 24)), "24-bit sample");
  CHECK_FAILS(ReadImage(MapFile("grey_16.tif")), "can only be a height map");
}

TEST_CASE("An ESRI grid is read as people and programs write it", "[elevation]") {
  const std::string usual = "ncols 2\nnrows 2\nxllcorner 500000\nyllcorner 10\ncellsize 2.5\n";
  const std::string windows =
      "\xef\xbb\xbfNROWS 2\r\nNCOLS 2\r\nXLLCENTER 500000\r\nYLLCENTER 9\r\nDX 2,5\r\nDY 2,5\r\n"
      "1,5 -2\r\n-9999 400\r\n";
  for (const std::string& text : std::vector<std::string>{
           usual + "NODATA_value 0\n1.5 -2\n0 400\n", usual + "1.5 -2 -9999 4e2",
           usual + "NODATA_value None\n1.5 -2 -1.#QNAN 400",
           "ncols: 2\nnrows = 2\ncellsize=2.5\n1.5;-2\n-9999;400",
           usual + "nodata_value NaN\n+1.50\t-2.\r-nan 4.0E+02\r\x1a",
           usual + "NODATA_value -3.4028234663852886e+38\n1.5,-2\n-3.402823e+38,400", windows}) {
    CAPTURE(text);
    CHECK(HeightsIn(text) == Heights{1.5, -2, -1, 400});
    CHECK(DecodeHeights(text, "a.txt").cell == Vec2(2.5));
  }
  const auto cell = [](const std::string& place) {
    return *DecodeHeights("ncols 2 nrows 2 " + place + " 1 2 3 4", "a.asc").cell;
  };
  CHECK(cell("xllcorner 10 yllcorner 59.9 cellsize 0.1").x == Approx(5566));
  CHECK(cell("xllcenter 10 yllcenter -60.05 cellsize 0.1").x == Approx(5566));
  CHECK(cell("xllcorner 0 yllcorner 0 cellsize 0.5") == Vec2(0.5));

  CHECK_FAILS(HeightsIn(usual + "1 2\n3 x4\n"), "line 7: \"x4\" is neither a number");
  CHECK_FAILS(HeightsIn(usual + "10 20 30"), "cut short");
  CHECK_FAILS(HeightsIn(usual + "1 2 3 4 5"), "after the 2 x 2 heights");
  CHECK_FAILS(HeightsIn("ncols 2\n1 2"), "nrows");
  CHECK_FAILS(HeightsIn("My hills\n" + usual + "1 2 3 4", "a.asc"), "must begin with a header");
  CHECK_FAILS(HeightsIn("ncols 8000 nrows 8000 1"), "promises 8000 x 8000 heights");
  CHECK_FAILS(HeightsIn("ncols 80000 nrows 80000 1"), "the limit is 8193");
  CHECK(HeightsIn(usual + "-9900 -9999 -10100 0")[1] == -9999);  // a deep sea, and no void
}

TEST_CASE("A headerless map's type, byte order and width are found from its land", "[elevation]") {
  const auto [columns, rows] = GENERATE(table<int, int>({{65, 65}, {128, 64}, {50, 70}}));
  const auto [size, bigEndian, low, high] =
      GENERATE(table<int, bool, int, int>({{1, false, 0, 255},
                                           {2, false, 0, 65535},
                                           {2, true, 0, 65535},
                                           {2, true, 100, 2000},
                                           {2, true, 300, 500},
                                           {2, true, 230, 290},
                                           {2, true, -5, 115},
                                           {2, false, -420, -20},
                                           {2, true, -420, -20},
                                           {2, false, -300, 900},
                                           {2, true, -300, 900},
                                           {2, false, -32768, 32767},
                                           {4, false, -300, 900},
                                           {4, true, 0, 900}}));
  CAPTURE(columns, rows, size, bigEndian, low, high);
  const Heights heights = RollingHills(columns, rows, low, high);
  bool told = false;
  const HeightGrid grid = DecodeHeights(HeaderlessFile(heights, size, bigEndian), "a.raw", {},
                                        {[&](const std::string&) { told = true; }});
  CHECK(grid.width == columns);
  CHECK((grid.values == heights));
  CHECK(told == (columns != rows));
}

TEST_CASE("A headerless map may hold doubles or 32-bit integers, and noise gets a notice",
          "[elevation]") {
  const auto [columns, rows] = GENERATE(table<int, int>({{64, 64}, {128, 64}}));
  const Heights heights = RollingHills(columns, rows, GENERATE(-300, 100), 900);
  std::string doubles, integers;
  for (const float height : heights) {
    const auto bits = std::bit_cast<std::int64_t>(double{height});
    doubles += Packed(4, {static_cast<int>(bits), static_cast<int>(bits >> 32)});
    integers += Packed(4, {static_cast<int>(height)});
  }
  CHECK((DecodeHeights(doubles, "a.raw").values == heights));
  CHECK((DecodeHeights(integers, "a.raw").values == heights));

  MapDesk desk;
  std::string noise(64 * 64, 'a');
  desk.Named(desk.Write("flat.raw", noise));
  CHECK_FALSE(desk.Told("noise"));
  std::ranges::generate(
      noise, [random = std::mt19937()]() mutable { return static_cast<char>(random()); });
  desk.Named(desk.Write("a.raw", noise));
  CHECK(desk.Told("looks like noise as 64 x 64 of \"u8\"; a level settles it"));
}

TEST_CASE("A steep island in a headerless map keeps its sign", "[elevation]") {
  const float sea = GENERATE(0.0F, -32768.0F);
  Heights heights = RollingHills(64, 64, -200000, 100000);
  for (float& height : heights) height = std::clamp(height, 0.0F, 65535.0F) + sea;
  CHECK((DecodeHeights(HeaderlessFile(heights, 2, false), "a.raw").values == heights));
}

TEST_CASE("A headerless map with no clear reading is refused, and a level settles it",
          "[elevation]") {
  const std::string whole = HeaderlessFile(RollingHills(65, 65, 0, 65535), 2, false);
  for (const int samples : {64 * 66, 60 * 61, 48 * 70, 4211}) {
    CHECK_FAILS(HeightsIn(whole.substr(0, 2 * samples), "a.r16"),
                "terrain.layout and terrain.columns");
  }
  Heights holed = RollingHills(20, 20, 100, 900);
  holed[50] = -32768;
  CHECK(HeightsIn(HeaderlessFile(holed, 2, false), "a.r16")[50] == -1);

  MapDesk desk;
  const auto file = desk.Write("a.raw", HeaderlessFile({-5, 0, 5, 10, 15, 20}, 2, true));
  CHECK_FAILS(desk.Named(file), "terrain.layout");
  CHECK_FAILS(desk.Named(file, "layout = 'i16be'\ncolumns = 4"), "of 4 columns");
  const Land land = desk.Named(file, "layout = 'i16be'\ncolumns = 3");
  CHECK(land.Ground().Sample(2, 1) == Approx(40));
  CHECK(desk.Load("include = 'shipped'\nterrain = {layout = 'i16be', columns = 2}", file)
            .terrain.samples->height == 3);
}

TEST_CASE("Pictures keep their precision, their white, their side and their holes", "[elevation]") {
  const Heights control = ReadHeights(MapFile("control_16.png")).values;
  const Heights hdr = ReadHeights(MapFile("unit.hdr")).values;
  double worst = 0;
  for (std::size_t i = 0; i < hdr.size(); ++i) {
    worst = std::max(worst, std::abs(hdr[i] * 65535.0 - control[i]) / (control[i] + 100));
  }
  CHECK(worst < 0.01);
  CHECK((ReadHeights(MapFile("right_to_left.tga")).values ==
         ReadHeights(MapFile("control_8.png")).values));
  CHECK(HeightsIn(Padded(Packed(1, {0, 0, 3}), 12) + Packed(2, {2, 1, 0x2010, 300, 7})) ==
        Heights{300, 7});
  CHECK(HeightsIn("P2\n2 2 # text\n1023\n0 5\n700 1023") == Heights{0, 5, 700, 1023});
  CHECK(KnownHeights(ReadHeights(MapFile("six_transparent.png"))) ==
        Heights{100, 200, 300, -1, 500, 600});
  CHECK(HeightsIn(EncodePng(Image{2, 1, {7, 7, 7, 0, 9, 9, 9, 0}})) == Heights{7, 9});

  MapDesk desk;
  CHECK(GroundRange(desk.Named(desk.Write("a.pgm", "P2 2 2 1023 0 5 700 1023"))).y == Approx(100));
  CHECK(
      GroundRange(desk.Named(desk.Write("a.r32", HeaderlessFile({0.25, 0.5, 0.5, 0.5}, 4, false))))
          .y == Approx(50).margin(0.01));
}

TEST_CASE("A tinted picture is not taken for an elevation tile, unless a level says so",
          "[elevation]") {
  for (const auto& [step, base] : {std::pair{0x010101, 0x645040}, {0x000100, 0}, {0x010101, 0}}) {
    Heights colours = RollingHills(16, 16, 0, step == 0x010101 && base == 0 ? 2 : 40);
    for (float& colour : colours)
      colour = static_cast<float>(base + static_cast<int>(colour) * step);
    CHECK_FALSE(DecodeHeights(PictureOf(colours, 16), "a.png").metres);
  }
  CHECK(DecodeHeights(PictureOf(RollingHills(64, 64, 51000, 59000), 64), "ocean.png").metres);
  const std::string tile = PictureOf({100000, 100015, 0, 100300}, 2);
  CHECK(HeightsIn(tile) == Heights{0, 1.5, -1, 30});
  CHECK(HeightsIn(tile, "a.png", {Layout::Grey})[0] == 97);
}

TEST_CASE("Real land keeps its shape and its relief", "[elevation][level]") {
  MapDesk desk;
  const Vec2 north = desk.Own(MapFile("N60E010.hgt")).size,
             halved = desk.Own(MapFile("N51E010.hgt")).size;
  CHECK(north.x / north.y == Approx(0.492).margin(0.002));
  CHECK(halved.x / halved.y == Approx(0.623).margin(0.002));
  CHECK(GroundRange(desk.Own(MapFile("N31E035.hgt"))).y > 20);
  CHECK(desk.notices.empty());

  CHECK(GroundRange(desk.Named(MapFile("N60E010.hgt"))).y == Approx(100 * 1900 / 65535.0));
  CHECK(desk.Told("its true shape is [252.55, 512]"));
  CHECK(GroundRange(desk.Named(MapFile("N31E035.hgt"))).y == Approx(100 * 400 / 65535.0));
  const Land voids = desk.Named(MapFile("int16_lzw.tif"));
  CHECK(voids.Ground().Sample(64, 112) == Approx(100 * (135 + 29) / 629.0).margin(0.01));
  CHECK(desk.notices.empty());
}

TEST_CASE("8 bits in a deeper file are smoothed like any 8-bit map", "[elevation][level]") {
  MapDesk desk;
  const auto smoothed = desk.Own(MapFile("control_8.png")).samples->samples;
  CHECK((desk.Own(MapFile("eight_in_sixteen.png")).samples->samples == smoothed));
  for (const int step : {1, 256}) {
    HeightMap deep = ReadHeightMap(MapFile("control_8.png"));
    deep.bitDepth = 16;
    for (std::uint16_t& sample : deep.samples) sample = static_cast<std::uint16_t>(sample * step);
    CHECK((desk.Own(desk.Write("a.png", EncodePng(deep))).samples->samples == smoothed));
  }
  CHECK((desk.Own(MapFile("control_16.png")).samples->samples ==
         ReadHeightMap(MapFile("control_16.png")).samples));
}

TEST_CASE("A flat map gets a notice, and an island is played on", "[elevation][level]") {
  MapDesk desk;
  desk.Own(MapFile("all_white.png"));
  CHECK(desk.Told("the map is flat"));

  HeightMap grey = ReadHeightMap(MapFile("island_off_centre.png"));
  for (std::uint16_t& sample : grey.samples) sample = std::max<std::uint16_t>(sample, 12);
  grey.samples[5] = 0;
  for (const auto& file :
       {MapFile("island_off_centre.png"), desk.Write("grey_sea.png", EncodePng(grey))}) {
    const Land island = desk.Own(file);
    CHECK(desk.Told("its middle is sea"));
    const HeightField ground = island.Ground();
    for (int bearing = 0; bearing < 360; bearing += 30) {
      CHECK(ground.Under(Heading(bearing) * island.arena).z > island.height / 10);
    }
  }

  HeightMap crater{65, 65, {}, 8};
  for (int i = 0; i < 65 * 65; ++i) {
    crater.samples.push_back(distance(Vec2(i % 65, i / 65), Vec2(32)) < 20 ? 0 : 200);
  }
  CHECK(desk.Own(desk.Write("crater.png", EncodePng(crater))).samples->width == 65);
}

TEST_CASE("A replay on elevation data has the same ground without the file",
          "[elevation][replay]") {
  const std::string name =
      GENERATE("float_deflate_tiled.tif", "N31E035.hgt", "terrarium.png", "island_off_centre.png");
  MapDesk desk;
  const auto file = desk.Write(name, ReadFile(MapFile(name)));
  const Definition level = GENERATE(true, false) ? desk.Load("include = 'shipped'", file)
                                                 : desk.Load("terrain.heightmap = '" + name + "'");
  const std::string text = FirstLine({std::make_shared<Definition>(level)});
  std::filesystem::remove(file);
  const Land again = ParseReplay(text, "a", desk.folder / "assets").level->terrain;
  CHECK((again.samples->samples == level.terrain.samples->samples));
  CHECK(again.Ground().Height(31, -57) == level.terrain.Ground().Height(31, -57));
}

TEST_CASE("A map or a picture in a format that the game lacks is named", "[elevation][image]") {
  CHECK_FAILS(ReadHeights(MapFile("N46E008.hgt.zip")), "zip archive");
  const auto [start, name] = GENERATE(
      table<std::string, std::string>({{"v/1\x01", "OpenEXR"},
                                       {"version https://git-lfs.github.com/spec/v1\n", "Git LFS"},
                                       {"PACK", "PAK archive"},
                                       {"\x1f\x8b\x08", "gzip archive"},
                                       {"RIFF1234WEBPVP8L", "WebP"}}));
  const std::string bytes = Padded(start, 128);
  for (const char* file : {"a.png", "a.hgt", "a.tif"}) {
    CHECK_FAILS(HeightsIn(bytes, file), name);
    CHECK_FAILS(DecodeImage(bytes, file), name);
  }
  CHECK_FAILS(HeightsIn(Padded("", 128), "a.BIL"), "BIL grid");
  CHECK_FAILS(HeightsIn("0 0 5\n1 0 6\n", "a.xyz"), "XYZ points");
  CHECK(HeightsIn("ncols 2 nrows 1 5 6", "a.dem") == Heights{5, 6});
  const std::string psd =
      Padded("8BPS", 5) + Padded("\1", 8) + Packed(1, {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 8, 0, 1});
  CHECK_FAILS(HeightsIn(Padded(psd, 41)), "kind of PSD");
}

// Hidden: scripts/test.sh asks for it when it has the files, and else counts it as skipped.
TEST_CASE("Real elevation files give the values that GDAL found", "[.][samples]") {
  const char* named = std::getenv("BLINDSIDE_SAMPLES");
  REQUIRE(named != nullptr);
  for (const auto& sample : nlohmann::json::parse(ReadFile(ToPath(named) / "expected-more.json"))) {
    if (sample["kind"] != "heightmap") continue;
    const std::filesystem::path file = ToPath(named) / sample["file"].get<std::string>();
    INFO(sample["file"]);
    HeightGrid grid;
    if (const std::string failure = FailureOf([&] { grid = ReadHeights(file); }); grid.width == 0) {
      CHECK(failure.find(sample.value("or_refused_naming", "never")) != failure.npos);
      continue;
    }
    const nlohmann::json facts = Inspected(file);
    const double margin = Extension(file) == ".hdr" ? 0.005 : 0.001;  // its mantissas have 8 bits
    for (const char* key : {"width", "height", "min", "max", "mean"}) {
      if (!sample.contains(key)) continue;
      CHECK(facts[key].get<double>() == Approx(sample[key].get<double>()).margin(margin));
    }
    CHECK(grid.metres == sample.contains("unit"));
    for (int axis = 0; sample.contains("cell_m") && axis < 2; ++axis) {
      CHECK(facts["cell"][axis].get<double>() ==
            Approx(sample["cell_m"][axis].get<double>()).margin(0.01));
    }
    for (const auto& point : sample["samples_col_row_value"]) {
      CHECK(grid.values.at(point[1].get<int>() * grid.width + point[0].get<int>()) ==
            Approx(point[2].get<double>()).margin(margin));
    }
  }
}
