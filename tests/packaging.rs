//! The scripts that bring the game to other machines.

use std::{fs, os::unix::fs::PermissionsExt, process::Command};

/// What the scripts would install for Rust, where apt offers these packages and versions.
fn rust_chosen_from(offered: &[(&str, &str)]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let names: Vec<_> = offered.iter().map(|&(name, _)| name).collect();
    let mut script = vec![
        "#!/bin/sh".to_owned(),
        format!("[ $1 = pkgnames ] && printf '%s\\n' {}", names.join(" ")),
    ];
    script.extend(offered.iter().map(|(name, version)| {
        format!("[ \"$*\" = 'policy {name}' ] && echo '  Candidate: {version}'")
    }));
    let apt_cache = folder.path().join("apt-cache");
    fs::write(&apt_cache, script.join("\n") + "\ntrue\n").unwrap();
    fs::set_permissions(&apt_cache, fs::Permissions::from_mode(0o755)).unwrap();

    let ask = "source build-aux/packages.sh; PATH=$1:$PATH; recent_rust_packages | xargs";
    let output = Command::new("bash")
        .args(["-euo", "pipefail", "-c", ask, "bash"])
        .arg(folder.path())
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

#[test]
fn a_recent_rust_is_found_whatever_apt_calls_it() {
    let (old, new) = ("1.85.0+dfsg3-1", "1.100.0+dfsg1-1~deb13u1");
    for (offered, chosen) in [
        (
            &[("rustc", old), ("rustc-web", new)][..],
            "rustc-web cargo-web",
        ),
        (&[("rustc-web", new), ("rustc", new)], "rustc cargo"),
        (
            &[("rustc-1.100", new), ("rustc-1.85", old), ("rustc", old)],
            "rustc-1.100 cargo-1.100",
        ),
        (&[("rustc-web", "(none)"), ("rustc-doc", new)], ""),
        (&[("rustc", old)], ""),
    ] {
        assert_eq!(rust_chosen_from(offered), chosen, "{offered:?}");
    }
}
