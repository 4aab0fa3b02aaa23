"""The four assignments: their tasks and points, and what the students' copy of each holds."""
from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HANDOUT = ROOT / "tests/homework/handout"  # files that only a students' copy has


@dataclass(frozen=True)
class Task:
    number: int
    title: str
    points: int
    tag: str  # of its tests
    function: str = ""  # text in the first line of the function to blank
    blank: str = ""  # the body that students get
    shortcut: str = ""  # a pattern for calls that the sheet rules out


@dataclass(frozen=True)
class Part:
    """One file that a student writes, and the test program that judges it."""

    file: str
    tasks: tuple[Task, ...]
    tests: str
    links: tuple[str, ...] = ("src/base/*.cpp",)  # none of them may include `file`

    @property
    def is_shader(self) -> bool:
        return self.file.startswith("shaders/")


@dataclass(frozen=True)
class Edit:
    """A pattern to replace in the students' copy. It must be found."""

    file: str
    old: str
    new: str


@dataclass(frozen=True)
class Assignment:
    name: str
    sheet: str
    parts: tuple[Part, ...]
    files: tuple[str, ...]  # from the project, beside the tests
    handouts: tuple[str, ...] = ("run",)
    left_out: tuple[str, ...] = ()
    edits: tuple[Edit, ...] = ()

    @property
    def tasks(self) -> list[Task]:
        return sorted((task for part in self.parts for task in part.tasks), key=lambda t: t.number)


CORE = ("src/base/*.cpp", "src/engine/*.cpp", "src/game/*.cpp")

CLASSIC_PROGRAM = (
    ".clang-format", ".gitattributes", ".gitignore", "CMakeLists.txt", "CMakePresets.json",
    "LICENSE", "cmake", "run.cmd", "run.ps1", "vcpkg.json",
    "scripts/classic.sh", "scripts/common.sh", "scripts/isolated.sh", "scripts/packages.sh",
    "scripts/test.sh", "src/base", "src/engine", "src/game", "src/classic", "shaders/classic",
    "assets/classic", "assets/land/valley.png", "assets/models", "docs/classic.md",
    "tests/CMakeLists.txt", "tests/catch.h", "tests/ground.h", "tests/stage.h", "tests/core/*.h",
)

# The renderer's own grids are blended over two triangles instead, which looks the same.
BILINEAR = (r"(?:glm::)?mix\((?:glm::)?mix\((\S+), ([^,]+), t\.x\), "
            r"(?:glm::)?mix\((\S+), ([^,]+), t\.x\), t\.y\)")
TRIANGLES = (r"(t.x > t.y ? \1 + (\2 - \1) * t.x + (\4 - \2) * t.y"
             r" : \1 + (\4 - \3) * t.x + (\3 - \1) * t.y)")

NOT_FOR_STUDENTS = "bench|windows|package|homework|mark|web"  # commands of ./run

# Its sheet uses the lecture mode and the probe, so this copy has the full game.
GROUND = Assignment(
    "ground", "docs/homework.md",
    parts=(
        Part("src/engine/height_field.cpp", (
            Task(1, "Height", 30, "height", " HeightField::Height(",
                 "(void)x, (void)y;\nreturn 0;"),
        ), "tests/core/height_test.cpp", CORE),
        Part("src/engine/collision.cpp", (
            Task(2, "SweepSpheres", 30, "sweep", "> SweepSpheres(",
                 "(void)one, (void)other, (void)dt;\nreturn std::nullopt;"),
        ), "tests/core/collision_test.cpp", CORE),
        Part("src/engine/height_field.cpp", (
            Task(3, "Intersect", 40, "ray", " HeightField::Intersect(",
                 "(void)ray;\nreturn std::nullopt;"),
        ), "tests/core/collision_test.cpp", CORE),
    ),
    files=CLASSIC_PROGRAM + ("assets", "packaging", "run", "scripts/debug.sh", "shaders", "src",
                             "docs/architecture.md", "docs/commands.md", "docs/levels.md",
                             "docs/playing.md"),
    handouts=("src/lecture/lessons/overlay_height.cpp",),
    left_out=("assets/forge",),
    edits=(
        Edit("shaders/light_map.frag", BILINEAR, TRIANGLES),
        Edit("src/render/land/light_map.cpp", BILINEAR, TRIANGLES),
        Edit("src/render/land/terrain_chunk.cpp", BILINEAR, TRIANGLES),
        Edit("src/render/land/terrain_shading.cpp", BILINEAR, TRIANGLES),
        Edit("assets/scenes/height.toml", r"Drag the probe[^\"]*",
             "Drag the probe. The net is your Height, and should pass through every sample."),
        Edit("assets/scenes/height.toml", r"\nset = .*", ""),
        # These three are the student's own here, so the lecture mode does not hide them.
        Edit("src/lecture/source_book.cpp", r'\n.*, "ground"\},', ""),
        Edit("docs/architecture.md", r"\n## Assets\n(?:(?!## ).*\n)*", ""),
        Edit("run", rf"\n\./run ({NOT_FOR_STUDENTS})\b.*", ""),
        Edit("run", rf" \| ({NOT_FOR_STUDENTS})\b", ""),
        Edit("run", r"(?=  screenshot\))",
             f"  {NOT_FOR_STUDENTS}) fail \"a students' copy has no $1; see ./run help\" ;;\n"),
    ),
)

CAMERA = Assignment(
    "camera", "docs/assignments/camera.md",
    parts=(
        Part("src/classic/camera.h", (
            Task(1, "LookAt", 40, "lookat", "Mat4 LookAt(", "(void)camera;\nreturn Mat4(1);",
                 shortcut=r"\blookAt(RH|LH)?(?=\s*[(<])"),
            Task(2, "Projection", 40, "projection", "Mat4 Projection(",
                 "(void)camera;\n"
                 "return glm::scale(Mat4(1), Vec3(1 / aspect, 1, -0.1) / 100.0);  // a flat map",
                 shortcut=r"\bglm::(perspective|frustum|infinitePerspective)\w*"),
        ), "tests/core/camera_test.cpp"),
        Part("src/engine/billboard.h", (
            Task(3, "Facing", 20, "facing", "Axes Facing(",
                 "(void)camera;\nreturn {{1, 0, 0}, {0, 1, 0}};  // flat on the ground"),
        ), "tests/core/facing_test.cpp"),
    ),
    files=CLASSIC_PROGRAM,
    edits=(
        Edit("src/classic/camera.h", r" Put your own in place of GLM's.*", ""),
        Edit("docs/classic.md", r"\n- Write your own `LookAt`.*", ""),
    ),
)

ANIMATION = Assignment(
    "animation", "docs/assignments/animation.md",
    parts=(
        Part("src/engine/keyframes.h", (
            Task(1, "PickKeyframes", 30, "keyframes", "Keyframes PickKeyframes(",
                 "(void)pose;\nreturn {clip.first, clip.first, 0};"),
        ), "tests/core/keyframes_test.cpp"),
        Part("shaders/classic/mesh.vert", (
            Task(2, "The blend", 15, "blend", "vec3 InBetween(", "return from;"),
        ), "tests/shader/blend_test.cpp"),
        Part("src/engine/particle_system.h", (
            Task(3, "Emit", 30, "emit", "void Emit(", "(void)burst, (void)scale, (void)random;"),
            Task(4, "Moving the particles", 25, "motion", "void AnimateIt(", "(void)dt;"),
        ), "tests/core/particles_test.cpp"),
    ),
    files=CLASSIC_PROGRAM,
    edits=(
        Edit("src/engine/keyframes.h", r"Each vertex lies at .*",
             "Two frames of the model, and how far the pose has come from one to the other."),
        Edit("shaders/classic/mesh.vert", r"mix\(from, to, blend\)", "InBetween()"),
        Edit("shaders/classic/mesh.vert", r"void main", r"vec3 InBetween() {\n}\n\nvoid main"),
    ),
)

AI = Assignment(
    "ai", "docs/assignments/ai.md",
    parts=(
        Part("src/game/enemy.cpp", (
            Task(1, "The senses", 20, "senses", " Enemy::Perceive(", "(void)world;"),
        ), "tests/core/ai_test.cpp", CORE),
        Part("src/game/state_table.cpp", (
            Task(2, "FirstMatch", 20, "match", "> FirstMatch(",
                 "(void)table, (void)enemy, (void)rules;\nreturn std::nullopt;"),
            Task(3, "The stalker's table", 30, "rows", "StateTable ClassicTable(",
                 "static const std::vector<Row> rows = {};\nreturn rows;"),
        ), "tests/core/ai_test.cpp", CORE),
        Part("src/game/creature.h", (
            Task(4, "A creature of your own", 30, "creature"),
        ), "tests/core/creature_test.cpp", CORE),
    ),
    files=CLASSIC_PROGRAM,
    handouts=("run", "src/game/creature.h", "src/game/creature_cast.h"),
    edits=(
        Edit("src/classic/main.cpp", r'"game/cast\.h"', '"game/creature_cast.h"'),
        Edit("src/classic/main.cpp", r"const Cast cast", "const CreatureCast cast"),
        Edit("src/classic/main.cpp", r"MakeMeadow\([^()]*\)", r"WithCreatures(\g<0>)"),
        # The HUD's own sum is the answer to task 1, so its markers use the student's.
        Edit("src/classic/hud.h", r"const double bearing = WrapAngle.*",
             "const double toLeft = dot(Vec2(enemy->position - avatar.position), "
             "Heading(yaw + 90));\n"
             "    const double bearing = std::copysign(enemy->angle, toLeft);"),
    ),
)

ASSIGNMENTS = {assignment.name: assignment for assignment in (GROUND, CAMERA, ANIMATION, AI)}


def source_of(file: str) -> Path:
    """Where the project keeps a file of a students' copy."""
    return ROOT / file if (ROOT / file).exists() else HANDOUT / file
