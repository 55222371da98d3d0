mod client;
mod invitations;
mod postgres;
mod process;
mod rankings;
mod variants;
mod world;

pub use client::*;
pub use invitations::*;
pub use mancala_protocol::*;
pub use mancala_rules::{Board, Outcome, Rules, Setup, Side, Variant};
pub use postgres::Cluster;
pub use process::*;
pub use rankings::*;
pub use variants::*;
pub use world::*;

/// Makes each of the named `async fn(&mut World)` a test on SQLite and a test on PostgreSQL.
macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {
        on_both_databases!(@sqlite, false, $($test),*);
        on_both_databases!(@postgres, true, $($test),*);
    };
    (@$database:ident, $postgres:literal, $($test:ident),*) => {
        mod $database {$(
            #[tokio::test]
            async fn $test() {
                let mut world = $crate::support::World::new($postgres);
                super::$test(&mut world).await;
                world.check();
            }
        )*}
    };
}
pub(crate) use on_both_databases;
