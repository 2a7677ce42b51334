"""The flags that IREE's compiler gets. They need no IREE to work out."""

_LOCAL_TARGETS = ("llvm-cpu", "vmvx")


def compile_flags(target: str, own: list[str]) -> list[str]:
    """The least that names the target and keeps f64. A user's own flag replaces ours."""
    flags = ["--iree-input-type=stablehlo", "--iree-input-demote-f64-to-f32=false"]
    if target in _LOCAL_TARGETS:
        flags += [
            "--iree-hal-target-device=local",
            f"--iree-hal-local-target-device-backends={target}",
        ]
    else:
        flags.append(f"--iree-hal-target-device={target}")
    if target == "llvm-cpu":
        flags.append("--iree-llvmcpu-target-cpu=host")
    replaced = {flag.partition("=")[0] for flag in own}
    return [flag for flag in flags if flag.partition("=")[0] not in replaced] + own


def default_driver(target: str) -> str:
    return "local-sync" if target in _LOCAL_TARGETS else target
