//! The operator's check of the invitations.

use super::{row::mover, series::Series, stored_code};
use crate::{
    database::{Link, from_json, sql},
    error::Result,
};

const PAGE: u32 = 500;

/// Plays every invitation's game again. Gives their number, and adds to `faults`.
pub async fn audit(link: &mut Link, faults: &mut Vec<String>) -> Result<usize> {
    let page = "SELECT code, series, mover FROM invitations WHERE code > $1 ORDER BY code LIMIT $2";
    let (mut last, mut count) = (-1_i64, 0);
    loop {
        let rows = sql!(page, last, PAGE).rows::<(i64, String, i64)>(link).await?;
        if rows.is_empty() {
            return Ok(count);
        }
        for (code, series, stored) in rows {
            let series = from_json::<Series>(&series).ok();
            if series.and_then(|series| mover(&series).ok()) != Some(stored) {
                let code = stored_code(code);
                faults.push(format!("invitation {code} has a game that its rules do not explain"));
            }
            (last, count) = (code, count + 1);
        }
    }
}
