// The console, the arguments and where things are on Windows. Its calls take UTF-16.
#include <atomic>
#include <cstdio>
#include <iostream>

#include "platform/os/os.h"
#include "platform/system.h"

// Last, because its macros take common words; and windows.h before the rest of them.
#include <windows.h>
// The rest.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <shlobj.h>

namespace platform {

namespace fs = std::filesystem;

static bool IsOpen(DWORD stream) { return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN; }

// A windowed program gets no console, so a double click opens none. Started from one, it borrows
// that for the streams which are not redirected.
static void BorrowConsole() {
  const bool in = IsOpen(STD_INPUT_HANDLE);
  const bool out = IsOpen(STD_OUTPUT_HANDLE);
  const bool error = IsOpen(STD_ERROR_HANDLE);
  if (out) _setmode(_fileno(stdout), _O_BINARY);  // a trace has the same bytes everywhere
  if ((in && out && error) || !AttachConsole(ATTACH_PARENT_PROCESS)) return;
  SetConsoleOutputCP(CP_UTF8);
  if (!in) std::freopen("CONIN$", "r", stdin);
  if (!out) std::freopen("CONOUT$", "w", stdout);
  if (!error) std::freopen("CONOUT$", "w", stderr);
}

std::vector<std::string> StartProcess(int, char**) {
  BorrowConsole();
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 0; i < count; ++i) {
    const std::u8string text = fs::path(wide[i]).u8string();
    arguments.emplace_back(text.begin(), text.end());
  }
  LocalFree(wide);
  return arguments;
}

static std::atomic<bool> toldToStop = false;

// Windows calls this on a thread of its own.
static BOOL WINAPI OnConsoleEvent(DWORD event) {
  const bool again = toldToStop.exchange(true);
  if (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT) return !again;
  Sleep(INFINITE);  // a return would end the process now; this way it has five seconds
  return TRUE;
}

void CatchStopSignals() {
  [[maybe_unused]] static const BOOL once = SetConsoleCtrlHandler(OnConsoleEvent, TRUE);
}

std::optional<int> StopRequested() {
  constexpr int interrupted = 130;
  return toldToStop ? std::optional(interrupted) : std::nullopt;
}

void ReportFailure(const std::string& message) {
  std::cerr << "blindside: " << message << '\n';
  if (IsOpen(STD_ERROR_HANDLE)) return;
  std::wstring wide(message.size() + 1, 0);
  MultiByteToWideChar(CP_UTF8, 0, message.c_str(), -1, wide.data(), static_cast<int>(wide.size()));
  MessageBoxW(nullptr, wide.c_str(), L"Blindside", MB_ICONERROR);
}

fs::path ExecutablePath() {
  constexpr DWORD longestPath = 32767;
  std::wstring path(longestPath, 0);
  path.resize(GetModuleFileNameW(nullptr, path.data(), longestPath));
  return path;
}

bool UnderDebugger() { return IsDebuggerPresent(); }

static fs::path KnownFolder(const KNOWNFOLDERID& id, const char* child) {
  wchar_t* name = nullptr;
  const bool found = SHGetKnownFolderPath(id, 0, nullptr, &name) == S_OK;
  fs::path path = found ? fs::path(name) / child : fs::path();
  CoTaskMemFree(name);
  return path;
}

fs::path SettingsFolder() { return KnownFolder(FOLDERID_RoamingAppData, "Blindside"); }

fs::path DataFolder() { return SettingsFolder(); }

std::vector<fs::path> SystemFonts() {
  return {KnownFolder(FOLDERID_Fonts, "segoeui.ttf"), KnownFolder(FOLDERID_Fonts, "arial.ttf")};
}

std::vector<fs::path> SystemMonoFonts() {
  return {KnownFolder(FOLDERID_Fonts, "consola.ttf"), KnownFolder(FOLDERID_Fonts, "cour.ttf")};
}

void MuteStderr(const std::function<void()>& work) { work(); }  // nothing chatters here

// Windows cannot lock a folder, so one mutex stands for them all.
void WithFolderLocked(const fs::path& /*folder*/, const std::function<void()>& work) {
  struct Lock {
    HANDLE mutex;
    ~Lock() {
      ReleaseMutex(mutex);
      CloseHandle(mutex);
    }
  } const lock{CreateMutexW(nullptr, FALSE, L"Blindside folders")};
  WaitForSingleObject(lock.mutex, INFINITE);
  work();
}

SymbolFinder LoadOpenAl() {
  for (const wchar_t* name : {L"OpenAL32.dll", L"soft_oal.dll"}) {
    // Beside the program or the system's, but never from the working folder.
    if (HMODULE library = LoadLibraryExW(name, nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS)) {
      return [library](const char* symbol) {
        return reinterpret_cast<void*>(GetProcAddress(library, symbol));
      };
    }
  }
  return {};
}

std::vector<int> ThreadsNamed(const std::string& /*start*/) { return {}; }

void ConfineThread(int /*thread*/, Cores /*which*/) {}

}  // namespace platform
