//! Invitations through the death of a node. Faults that take seconds to notice are tested once for
//! guests and accounts together, in `../faults.rs`.

use crate::support::*;

on_both_databases!(a_killed_node_loses_no_seat_and_no_move_and_makes_none_twice);

async fn a_killed_node_loses_no_seat_and_no_move_and_makes_none_twice(world: &mut World) {
    let (code, mut ana, mut ben) = world.invited().await;
    for _ in 0..2 {
        while !ana.has_the_move_at(code) {
            sow_at(code, &mut ana, &mut ben).await;
        }
        // Either may or may not be stored when the node dies; sending it again decides that.
        let moves = ana.at(code).pits.len();
        let unanswered = [wish(classic(), true), ana.action(code, ana.next_move_at(code))];
        for request in &unanswered {
            ana.send(request.clone()).await;
        }
        world.replace_node();
        (ana, ben) = (world.device(0, "ana").await, world.device(1, "ben").await);
        for request in unanswered {
            ana.ok(request).await;
        }
        assert_eq!(ana.join(code).await.pits.len(), moves + 1);
        ben.sees(code, |it| it.pits.len() == moves + 1).await;
    }
    assert_eq!(world.command(&["audit"])["invitations"], 3);
}
