use std::fs;

use serde_json::{Value, json};

use crate::support::{Device, Gate, PASSWORD, Server};

fn token(device: &Device) -> String {
    device.file("session.json")["session"]["token"].as_str().unwrap().into()
}

/// The names of the files in the device's folder that hold `text`.
fn files_with(device: &Device, text: &str) -> Vec<String> {
    let entries = fs::read_dir(device.folder.path()).unwrap().map(Result::unwrap);
    let holders = entries
        .filter(|entry| fs::read_to_string(entry.path()).is_ok_and(|all| all.contains(text)));
    holders.map(|entry| entry.file_name().into_string().unwrap()).collect()
}

#[test]
fn the_token_is_in_one_private_file_and_never_in_an_update_or_the_log() {
    let server = Server::start();
    let mut device = Device::signed_up(&server, "Ada");
    let (token, code) = (token(&device), device.at("/online/recoveryCode"));
    let mut updates = device.updates();
    device.restart();
    device.ask(json!({ "kind": "export" }));
    updates.extend(device.updates());

    assert_eq!(device.relay.sent("resume")[0]["token"], token);
    assert!(!json!(updates).to_string().contains(&token) && !server.log().contains(&token));
    assert_eq!(files_with(&device, &token), ["session.json"]);
    for secret in [PASSWORD, code.as_str().unwrap()] {
        assert!(files_with(&device, secret).is_empty());
    }
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        let mode = fs::metadata(device.folder.path().join("session.json")).unwrap().mode();
        assert_eq!(mode & 0o777, 0o600);
    }
}

#[test]
fn a_session_of_version_1_opens() {
    let server = Server::start();
    let mut device = Device::new(&server);
    device.relay.set(Gate::Shut);
    let stored = include_str!("fixtures/session-1.json");
    device.restart_with("session.json", &stored.replace("SERVER", &device.relay.url()));
    device.send(json!({ "type": "openMode", "mode": "online" }));
    assert_eq!(device.at("/online/account/outfit/board"), "walnut");
    assert_eq!(device.at("/online/game/unconfirmed"), true);
    assert_eq!(device.file("session.json")["withdrawals"][0]["switch"], "analytics");
    assert_eq!(device.at("/table/board/rows/s"), json!([0, 5, 1, 6, 6, 5]));

    let damaged = stored.replace("SERVER", &device.relay.url()).replace("kalaha", "unheard of");
    device.restart_with("session.json", &damaged);
    assert_eq!((device.name(), device.game()), (json!("Ada"), Value::Null));
}

#[test]
fn sessions_of_versions_2_and_3_open_whole() {
    let server = Server::start();
    let mut device = Device::new(&server);
    device.relay.set(Gate::Shut);
    let mut reopen = |fixture: &str| {
        let stored = fixture.replace("SERVER", &device.relay.url());
        device.restart_with("session.json", &stored);
        assert_eq!(device.at("/online/needsRecoveryCode"), true);
        let mut stored: Value = serde_json::from_str(&stored).unwrap();
        let written = device.file("session.json");
        // The clocks were stopped at the launch.
        for held in ["/session/game/heardAt", "/session/game/confirmed/you"] {
            *stored.pointer_mut(held).unwrap() = written.pointer(held).unwrap().clone();
        }
        (stored, written, device.game())
    };

    let (mut stored, written, shown) = reopen(include_str!("fixtures/session-2.json"));
    let old = stored["session"]["game"]["confirmed"].take();
    for field in ["id", "first", "pits", "rival", "clockDelayMillis", "startedAt", "result"] {
        assert_eq!(shown[field], old[field], "{field}");
    }
    for field in ["board", "clock", "stake"] {
        assert_eq!(shown["terms"][field], old["terms"][field], "{field}");
    }
    stored["session"]["game"]["confirmed"] = written["session"]["game"]["confirmed"].clone();
    stored["version"] = json!(3);
    assert_eq!(written, stored);

    let (stored, written, shown) = reopen(include_str!("fixtures/session-3.json"));
    assert_eq!(written, stored);
    assert_eq!(
        shown["terms"]["game"],
        json!({ "game": "classic", "seeds": 5, "emptyCaptures": true })
    );

    let (stored, written, shown) = reopen(include_str!("fixtures/session-3-ratings.json"));
    assert_eq!(written, stored);
    assert_eq!((&shown["terms"]["variant"], &shown["pits"]), (&json!("toguz"), &json!([9])));
    assert_eq!(device.at("/online/ratings/1/rating"), 1810);
}

#[test]
fn a_damaged_session_costs_a_sign_in_and_a_newer_one_is_left_alone() {
    let server = Server::start();
    let mut device = Device::signed_up(&server, "Ada");
    let sign_in = json!({ "kind": "signIn", "name": "Ada", "password": PASSWORD });
    for (stored, version_after) in [(r#"{"version":1,"sess"#, 3), (r#"{"version":99}"#, 99)] {
        device.restart_with("session.json", stored);
        assert_eq!(device.at("/online/account"), Value::Null);
        device.ask(sign_in.clone());
        assert_eq!(device.file("session.json")["version"], version_after);
    }
}

#[test]
fn signing_out_forgets_the_token_even_with_the_server_out_of_reach() {
    let server = Server::start();
    let device = Device::signed_up(&server, "Ada");
    let token = token(&device);
    device.relay.cut(Gate::Shut);
    assert_ne!(device.refusal(json!({ "kind": "signOut", "everywhere": true })), Value::Null);
    assert_ne!(device.at("/online/account"), Value::Null);

    device.ask(json!({ "kind": "signOut", "everywhere": false }));
    assert_eq!(device.at("/online/account"), Value::Null);
    assert!(files_with(&device, &token).is_empty());
}

#[test]
fn signing_out_everywhere_reaches_devices_that_are_on_and_that_are_off() {
    let server = Server::start();
    let phone = Device::signed_up(&server, "Ada");
    let [laptop, mut tablet] = [(); 2].map(|()| Device::signed_in(&server, "Ada"));
    tablet.restart();
    phone.ask(json!({ "kind": "signOut", "everywhere": true }));
    laptop.wait("/online/signedOutBy/code", "sessionEnded");
    assert_eq!(tablet.refusal(json!({ "kind": "leaderboard" })), "sessionEnded");
    for device in [phone, laptop, tablet] {
        assert_eq!(device.at("/online/account"), Value::Null);
        assert_eq!(device.file("session.json")["session"], Value::Null);
    }
}

#[test]
fn a_recovery_code_sets_a_new_password_once() {
    let server = Server::start();
    let code = Device::signed_up(&server, "Ada").at("/online/recoveryCode");
    let recover = json!({ "kind": "recover", "name": "ada", "recoveryCode": code, "newPassword": "a new one" });
    let device = Device::new(&server);
    device.ask(recover.clone());
    assert_ne!(device.wait_some("/online/recoveryCode"), code);
    device.ask(json!({ "kind": "forgetRecoveryCode" }));
    assert_eq!(device.at("/online/recoveryCode"), Value::Null);
    assert_eq!(Device::new(&server).refusal(recover), "wrongCredentials");

    device
        .ask(json!({ "kind": "changePassword", "password": "a new one", "newPassword": PASSWORD }));
    Device::signed_in(&server, "Ada");
}

#[test]
fn a_recovery_code_that_was_never_written_down_is_missed_until_there_is_a_new_one() {
    let server = Server::start();
    let mut device = Device::signed_up(&server, "Ada");
    let new_code = |password| json!({ "kind": "newRecoveryCode", "password": password });
    assert_eq!(device.at("/online/needsRecoveryCode"), false);
    device.restart();
    assert_eq!(device.refusal(new_code("not the password")), "wrongCredentials");
    assert_eq!(device.at("/online/needsRecoveryCode"), true);

    device.ask(new_code(PASSWORD));
    device.ask(json!({ "kind": "forgetRecoveryCode" }));
    assert_eq!(device.refusal(new_code("not the password")), "wrongCredentials");
    device.restart();
    assert_eq!(device.at("/online/needsRecoveryCode"), false);
}

#[test]
fn a_childs_name_never_leaves_the_device() {
    let server = Server::start();
    let device = Device::new(&server);
    device.ask(json!({ "kind": "signUp", "name": "Real Name", "password": PASSWORD, "age": 12 }));
    assert_eq!(device.relay.sent("signUp")[0]["name"], Value::Null);
    assert_eq!(device.at("/online/account/social"), false);
}

#[test]
fn deleting_an_account_needs_its_password_and_a_suspension_is_explained() {
    let server = Server::start();
    let [ada, bo] = ["Ada", "Boris"].map(|name| Device::signed_up(&server, name));
    let delete = |password| json!({ "kind": "deleteAccount", "password": password });
    assert_eq!(ada.refusal(delete("not the password")), "wrongCredentials");
    assert_ne!(ada.at("/online/account"), Value::Null);
    ada.ask(delete(PASSWORD));
    assert!(files_with(&ada, "Ada").is_empty());
    assert_eq!(bo.refusal(json!({ "kind": "findPlayer", "name": "Ada" })), "noSuchPlayer");

    server.operate(&["suspend", "Boris"]);
    bo.wait("/online/signedOutBy/code", "suspended");
}
