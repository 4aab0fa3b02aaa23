// The libFuzzer program: `fuzzer --target=NAME --seeds=FOLDER [libFuzzer's options]`. It first
// writes that target's seeds into the folder. Run it through scripts/fuzz.sh.
#include <cstdint>
#include <span>

#include "fixtures.h"
#include "fuzz/targets.h"
#include "io/files.h"
#include "namespaces.h"

namespace {

const std::filesystem::path shippedAssets = "assets";
std::string chosenTarget;  // libFuzzer passes nothing but the bytes

std::string SeedReplay(const Definition& level, const std::filesystem::path& file) {
  Recording recording{std::make_shared<Definition>(level)};
  recording.commands = {{.yaw = 900, .fire = true}, {.pitch = -5, .forward = 1}, {}, {.weapon = 1}};
  recording.changes = {{2, "gravity", 1.5}};
  recording.hashes = {{3, 0x0123456789abcdef}};
  const ReplayWriter writer(file, recording);
  return ReadFile(file);
}

std::vector<std::string> Seeds(const std::filesystem::path& folder) {
  const std::string runs = Packed(1, {0xc3, 1, 2, 0, 0xc1, 0xc8, 2, 1, 0xc8, 7, 0xc8, 0x55});
  const std::string bmpRuns = Packed(1, {3, 1, 0, 0, 0, 3, 0, 1, 2, 0, 0, 2, 1, 0, 0, 1});
  if (chosenTarget == "md2") {
    Md2Fixture player{.frames = {}, .skins = {"a/b.pcx"}};
    for (const int start :
         {40, 46, 54, 66, 72, 84, 95, 112, 123, 135, 154, 160, 169, 173, 178, 200}) {
      player.frames.resize(start, std::string(1, static_cast<char>('a' + start % 23)) + "1");
    }
    return {Md2Fixture{{"run1", "run2", "pain1_4", "pain201"}}.File(), player.File(),
            ReadFile(shippedAssets / "models/health.md2")};
  }
  if (chosenTarget == "gltf") {
    return {ReadFile("tests/models/every_part.gltf"), ReadFile("tests/models/sail.glb")};
  }
  if (chosenTarget == "pcx") {
    return {PcxFile(3, 2, 8, 1, 4, runs + PcxPalette()), PcxFile(2, 2, 8, 3, 2, runs),
            PcxFile(9, 2, 1, 4, 2, runs)};
  }
  if (chosenTarget == "bmp") {
    return {BmpFile(3, 2, 8, 1, bmpRuns), BmpFile(3, 2, 4, 2, bmpRuns), BmpFile(9, -2, 1, 0, runs),
            BmpFile(2, 2, 24, 0, bmpRuns), BmpFile(2, 2, 16, 0, bmpRuns)};
  }
  if (chosenTarget == "heights") {
    std::string slope;
    for (int i = 0; i < 16 * 12; ++i) slope += Packed(2, {i % 16 * 90 + i / 16 * 70 - 500});
    return {Packed(2, {1, 128, 3, 128, 128, 128, 255, 8, 9}), "P5 # a\n2 2\n65535\n" + runs,
            "P3 1 2 255 1 134 160 1 135 9", slope};
  }
  if (chosenTarget == "asc") {
    return {
        "ncols 2\nnrows 2\nxllcorner 9\nyllcorner 60\ncellsize 0.1\nNODATA_value -9\n1 -9\n2e1 nan",
        "NCOLS 2\r\nNROWS 1\r\nyllcenter 5\r\ndx 2,5\r\ndy 3\r\n1,5;-2,25"};
  }
  if (chosenTarget == "tiff") {
    std::vector<std::string> seeds;
    for (const auto& file : FilesIn("tests/maps")) {
      if (Extension(file) == ".tif") seeds.push_back(ReadFile(file));
    }
    return seeds;
  }
  if (chosenTarget == "replay") {
    const Definition level =
        ParseLevel("[[enemy]]\n[[wave]]\n[[wave.group]]\n", "seed", shippedAssets);
    return {SeedReplay(level, folder / "written")};
  }
  std::vector<std::string> seeds = {ToToml(WriteKeys(Definition())),
                                    "include = ['effects']\nai = 'Hunter'\n"};
  for (const char* place : {"levels", "levels/parts", "scenes"}) {
    for (const auto& file : FilesIn(shippedAssets / place)) seeds.push_back(ReadFile(file));
  }
  return seeds;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
  for (const std::string_view argument : std::span(*argv, static_cast<std::size_t>(*argc))) {
    const std::string_view value = argument.substr(argument.find('=') + 1);
    if (argument.starts_with("--target=")) chosenTarget = value;
    if (!argument.starts_with("--seeds=")) continue;
    for (int number = 0; const std::string& seed : Seeds(ToPath(value))) {
      WriteFileAtomically(ToPath(value) / ("seed" + std::to_string(++number)), seed);
    }
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Fuzz(chosenTarget, {reinterpret_cast<const char*>(data), size}, shippedAssets);
  return 0;
}
