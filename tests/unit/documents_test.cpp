// Text as it is decoded, and trees as they are printed.
#include <bit>
#include <cmath>
#include <random>

#include "catch.h"
#include "formats/documents/key_writer.h"
#include "io/encoding.h"
#include "namespaces.h"
#include "scratch.h"

TEST_CASE("Text in a code page is refused with its line, and never guessed at", "[text]") {
  CHECK_FAILS(ReadToml(SourceFolder() / "tests/cases/cp1251.toml"),
              "cp1251.toml, line 1: is not UTF-8");
  CHECK_FAILS(ReadToml(SourceFolder() / "tests/cases/mixed_encoding.toml"),
              "mixed_encoding.toml, line 2: is not UTF-8");
  CHECK_FAILS(DecodeText("é\r\n\r\n\xe9", "a"), "a, line 3: is not UTF-8");
  CHECK_FAILS(DecodeText("a\r\xed\xa0\x80", "a"), "a, line 2: is not UTF-8");
  CHECK_FAILS(DecodeText("\xe9", "a"), "save the file as UTF-8");
}

TEST_CASE("UTF-16 needs its mark, and must be whole", "[text]") {
  using namespace std::string_view_literals;
  CHECK(DecodeText("\xff\xfe\x14\x04\n\0"sv, "a") == "Д\n");
  CHECK(DecodeText("\xfe\xff\xd8\x3d\xde\0"sv, "a") == "😀");
  CHECK_FAILS(DecodeText("x\0\n\0"sv, "a"), "UTF-16 with no byte-order mark");
  CHECK_FAILS(DecodeText("\xff\xfe\n\0\x3d\xd8"sv, "a"), "line 2: is damaged UTF-16");
  CHECK_FAILS(DecodeText("\xff\xfe\n\0x"sv, "a"), "line 2: is damaged UTF-16");
}

TEST_CASE("A name that is not UTF-8 keeps the letters that are", "[text]") {
  CHECK(ValidUtf8("é\xe9t\xe9") == "é\ufffdt\ufffd");
  CHECK(ToJson(ToNode(std::string("caf\xe9"))) == "\"caf\ufffd\"");
}

TEST_CASE("JSON keeps the order of keys, and prints whole numbers as whole", "[text]") {
  KeyWriter writer;
  writer("z", std::vector{60.0, -3.0, 0.0, -0.0, 0.1, 1e300});
  writer("a", true);
  CHECK(ToJson(writer.table) == R"({"z":[60,-3,0,-0.0,0.1,1e+300],"a":true})");
}

TEST_CASE("Every double comes back from JSON and from TOML bit for bit", "[text]") {
  std::vector numbers = {0.0, -0.0, 0.1 + 0.2, 0x1p53, 0x1p53 + 2, -0x1p63, 0x1p64, 1e-300};
  std::mt19937_64 bits(1);
  while (numbers.size() < 300) {
    if (const auto number = std::bit_cast<double>(bits()); std::isnormal(number)) {
      numbers.push_back(number);
    }
  }
  KeyWriter writer;
  writer("numbers", numbers);
  for (const Node& table :
       {ParseJson(ToJson(writer.table), "a", 1), ParseToml(ToToml(writer.table), "a")}) {
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      INFO(numbers[i]);
      CHECK(std::bit_cast<std::uint64_t>(table.items.at(0).items.at(i).number) ==
            std::bit_cast<std::uint64_t>(numbers[i]));
    }
  }
}
