//! A program gets a report's results as values, without going through its JSON.

use cards_report::hand::{self, Goal, TwoSided};
use cards_report::heap::{
    self, CheckRequest, DealRequest, DeckRequest, DeckSize, MrunRequest, Pick, Place, Play,
    PlayRequest, Practise, PractiseRequest, RevealRequest, RunRequest, SteerRequest, Trick,
};
use cards_report::{Context, Dialogue, gibonacci, pairs};

type Outcome = Result<(), Box<dyn std::error::Error>>;

const TOP: Pick = Pick::At(Place::Position(0));

#[test]
fn the_top_card_of_21_goes_to_7_then_9_then_10() -> Outcome {
    let context = &mut Context::new(0);
    let mut run = RunRequest::default();
    run.card = TOP;
    let simulation = run.answer(context)?;
    assert_eq!((&*simulation.card, simulation.start, simulation.position), ("AA", 0, 10));
    assert!(simulation.rounds.iter().map(|step| step.position).eq([7, 9, 10]));

    let mut mrun = MrunRequest::default();
    mrun.card = TOP;
    mrun.explain = true;
    let calculation = mrun.answer(context)?;
    assert_eq!(
        (calculation.card.as_deref(), calculation.start, calculation.position),
        (Some("AA"), 0, 10)
    );
    assert!(calculation.working.unwrap().rounds.iter().map(|round| round.position).eq([7, 9, 10]));

    let mut deal = DealRequest::default();
    deal.card = Some(TOP);
    let dealt = deal.answer(context)?;
    assert_eq!(dealt.chosen.unwrap().position, 7);
    assert!(dealt.heaps.rows().next().unwrap().rows().take(2).eq(["AA", "AD"]));
    assert_eq!(dealt.collected.unwrap().rows().nth(7).unwrap(), "AA");

    assert!(
        heap::table(&Trick::default(), context)?.rows.rows().map(|row| row.position).eq([10; 21])
    );
    assert_eq!(
        heap::list_deck(&DeckRequest::default(), 3, context)?.deck.rows().last().unwrap(),
        "AU"
    );
    Ok(())
}

#[test]
fn a_verdict_has_the_range_after_each_round() -> Outcome {
    let (verdict, _) = CheckRequest::default().answer(&mut Context::new(0))?;
    assert_eq!(verdict.ranges(), [0..=20, 7..=13, 9..=11, 10..=10]);
    assert_eq!(verdict.min_rounds, Some(3));
    Ok(())
}

#[test]
fn the_17th_of_27_is_reached_by_middle_bottom_middle() -> Outcome {
    let mut request = SteerRequest::default();
    request.deck.size = DeckSize::Cards(27);
    let instructions = heap::steer(&request, Place::Nth(17))?;
    assert_eq!(instructions.way.position, 16);
    assert!(instructions.routine.unwrap().rounds().iter().map(|round| round.above()).eq([1, 2, 1]));
    let crib = heap::crib_sheet(&request, &Context::new(0))?;
    assert_eq!(crib.plans.rows().nth(16).unwrap().initials.unwrap(), "M B M");

    let mut request = PractiseRequest::default();
    request.deck.size = DeckSize::Cards(27);
    request.target = Some(Place::Nth(17));
    let mut practise = Practise::new(&request, &mut Context::new(0))?;
    practise.reply("top")?;
    assert_eq!(practise.marks().slips, 1);
    Ok(())
}

#[test]
fn answers_give_every_card_that_fits_however_many_there_are() -> Outcome {
    let mut request = RevealRequest::default();
    request.trick.deck.size = DeckSize::Cards(6000);
    request.answers = vec![2];
    let revealed = request.answer(&mut Context::new(0))?;
    let fitting = revealed.spectators().next().unwrap();
    assert!(fitting.starts().eq((1..6000).step_by(3)));
    assert_eq!(fitting.cards().count(), 2000);
    assert_eq!(serde_json::json!(fitting)["starts"].as_array().unwrap().len(), 1000);

    let mut play = Play::new(PlayRequest::default(), &mut Context::new(0))?;
    for heap in ["1", "2", "1"] {
        play.reply(heap)?;
    }
    assert_eq!(play.ending()?.first.position, Some(10));
    assert_eq!(play.ending()?.first.card.unwrap(), play.replay()?.deck[0]);
    Ok(())
}

#[test]
fn a_hand_that_shows_2_and_3_is_sure_of_5() -> Outcome {
    let cards = vec![TwoSided::new(2, 1), TwoSided::new(3, 4)];
    let sums = hand::sums(&cards);
    assert_eq!((sums.visible, sums.maximum, sums.sure_sum, sums.valid), (5, 6, 5, true));
    assert_eq!(hand::flip(cards, Some(&[3]), &Context::new(0))?.visible, 6);

    // To flip the 2 alone gives 4 or 7, which is better on average and worse at worst.
    let advice = hand::advise(&[2, 3], Goal::Mean)?;
    assert_eq!((advice.sure, advice.mean.to_string()), (4, "11/2".into()));
    assert!(advice.odds.as_ref().unwrap().iter().map(|outcome| outcome.sum).eq([4, 7]));
    let risk = "This flip is the best on average. It is sure of only 4; the safest is sure of 5.";
    assert_eq!(advice.explanation(), risk);
    assert_eq!(hand::advise(&[2, 3], Goal::Target(7))?.chance.unwrap().to_string(), "1/2");
    Ok(())
}

#[test]
fn a_sequence_has_its_value_and_its_terms() -> Outcome {
    let mut request = gibonacci::Request::parse("2 3 8")?;
    request.list_terms = true;
    let sequence = request.answer(&Context::new(0))?;
    assert_eq!(sequence.value, "5");
    assert!(sequence.terms.unwrap().rows().eq(["3", "8", "5"]));
    Ok(())
}

#[test]
fn partners_have_still_to_meet() -> Outcome {
    assert_eq!(pairs::solve("4 1 1 2 3 4", 10)?.missing_count, 2);
    Ok(())
}
