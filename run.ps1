# The Windows twin of ./run, which run.cmd starts. It needs Git, CMake and Visual Studio's C++ tools.
#   .\run.cmd              build and start the game
#   .\run.cmd classic      build and start the small classic program alone
#   .\run.cmd test [TAG]   run the tests, or those with one tag
#   .\run.cmd build        only build
#   .\run.cmd package      build the release zip
#   .\run.cmd COMMAND ...  any command of the executable
$build = Join-Path $PSScriptRoot 'build'

function Stop-Run([string]$message, [int]$status = 1) {
    [Console]::Error.WriteLine("run: $message")
    exit $status
}

# Runs a tool in the project's root. Its output goes to standard error: the rest is the game's.
function Invoke-Tool([string]$tool, [string[]]$arguments) {
    if (-not (Get-Command $tool -ErrorAction SilentlyContinue)) {
        Stop-Run "$tool is missing; install Git, CMake and Visual Studio's C++ tools"
    }
    Push-Location $PSScriptRoot
    & $tool @arguments | ForEach-Object { [Console]::Error.WriteLine($_) }
    $status = $LASTEXITCODE
    Pop-Location
    if ($status -ne 0) { Stop-Run "$tool failed" }
}

function Install-Vcpkg {
    # Visual Studio's own copy, which has no ports folder, may be too old for the pinned versions.
    if ($env:VCPKG_ROOT -and (Test-Path "$env:VCPKG_ROOT\ports")) { return }
    $env:VCPKG_ROOT = Join-Path $PSScriptRoot '.cache\vcpkg'
    if (Test-Path "$env:VCPKG_ROOT\vcpkg.exe") { return }
    [Console]::Error.WriteLine("Installing vcpkg in $env:VCPKG_ROOT, for the libraries in vcpkg.json")
    if (-not (Test-Path $env:VCPKG_ROOT)) {
        Invoke-Tool git @('clone', '--depth', '1', 'https://github.com/microsoft/vcpkg', $env:VCPKG_ROOT)
    }
    Invoke-Tool "$env:VCPKG_ROOT\bootstrap-vcpkg.bat" @('-disableMetrics')
}

function Build-Target([string[]]$targets) {
    Install-Vcpkg
    if (-not (Test-Path "$build\cmake_install.cmake")) { Invoke-Tool cmake @('--preset', 'vcpkg') }
    Invoke-Tool cmake (@('--build', '--preset', 'vcpkg', '--parallel', '--target') + $targets)
}

function Invoke-Tests([string]$tag) {
    $suites = @('core', 'shader', 'unit' | Where-Object { Test-Path "$PSScriptRoot\tests\$_" } | Where-Object {
        -not $tag -or (Select-String -Quiet -SimpleMatch "[$tag]" "$PSScriptRoot\tests\$_\*.cpp")
    })
    if (-not $suites) { Stop-Run "no test has the tag '$tag'" 2 }
    Build-Target @($suites | ForEach-Object { "${_}_tests" })
    $filter = @(if ($tag) { "[$tag]" })
    foreach ($suite in $suites) { Invoke-Tool "$build\${suite}_tests.exe" $filter }
}

switch ("$($args[0])") {
    'build' { Build-Target blindside }
    'classic' {
        Install-Vcpkg
        if (-not (Test-Path "$build\classic-only\cmake_install.cmake")) {
            Invoke-Tool cmake @('--preset', 'vcpkg', '-B', "$build\classic-only", '-DBLINDSIDE_CLASSIC_ONLY=ON',
                "-DCLASSIC_FOLDER=$build")
        }
        Invoke-Tool cmake @('--build', "$build\classic-only", '--config', 'Release', '--parallel')
        & "$build\classic.exe"
        exit $LASTEXITCODE
    }
    'test' { Invoke-Tests $args[1] }
    'package' {
        Build-Target blindside, classic
        Invoke-Tool cpack @('-C', 'Release', '--config', "$build\CPackConfig.cmake")
    }
    default {
        Build-Target blindside
        # PowerShell waits for a windowed program only when its output is piped.
        if ($MyInvocation.ExpectingInput) {
            $input | & "$build\blindside.exe" @args | Write-Output
        } else {
            & "$build\blindside.exe" @args | Write-Output
        }
        exit $LASTEXITCODE
    }
}
