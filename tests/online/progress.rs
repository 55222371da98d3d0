use serde_json::{Value, json};

use crate::support::{Device, PASSWORD, Server};

fn with_stars(server: &Server, stars: Value) -> Device {
    let mut device = Device::new(server);
    let mut save = device.file("save.json");
    save["bossStars"] = stars;
    device.restart_with("save.json", &save.to_string());
    device
}

#[test]
fn a_guests_boss_stars_carry_into_the_account_and_to_other_devices() {
    let server = Server::start();
    let phone = with_stars(&server, json!({ "pip": 1, "hazel": 3 }));
    let laptop = with_stars(&server, json!({ "pip": 2 }));
    phone.ask(json!({ "kind": "signUp", "name": "Ada", "password": PASSWORD, "age": 30 }));
    laptop.ask(json!({ "kind": "signIn", "name": "Ada", "password": PASSWORD }));
    for device in [phone, laptop] {
        device.wait("/bosses/0/stars", 2);
        device.wait("/bosses/1/stars", 3);
    }
}

#[test]
fn a_look_is_paid_for_once_and_is_there_offline_until_sign_out() {
    let server = Server::start();
    let mut device = Device::signed_up(&server, "Ada");
    device.ask(json!({ "kind": "claimDailyBonus" }));
    for _ in 0..2 {
        device.ask(json!({ "kind": "buy", "look": "walnut", "price": 150 }));
    }
    device.ask(json!({ "kind": "wear", "slot": "board", "look": "walnut" }));
    device.restart();
    assert_eq!(device.at("/online/account/outfit/board"), "walnut");
    assert_eq!(device.at("/online/account/dolla"), 75);
    assert_ne!(device.at("/online/bonusAt"), 0);
    device.ask(json!({ "kind": "signOut", "everywhere": false }));
    assert_eq!(device.at("/online/account"), Value::Null);
}
