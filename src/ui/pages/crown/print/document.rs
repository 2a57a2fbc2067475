//! What is on the printed pages. Sizes are in points.

use gtk::graphene::Rect;
use xo_core::play::{PlayerId, Tournament};

use super::sheet::{GOLD, INK, OUTLINE, QUIET, Sheet, Type};
use crate::{
    platform::i18n::gettext,
    ui::{
        models::{Crown, Portrait, View},
        text::{self, crown},
        widgets::paint,
    },
};

const MARGIN: f32 = 40.0;
const HEADING_HEIGHT: f32 = 64.0;
const TALLEST_TABLE: f32 = 72.0;
const GAP: f32 = 5.0;

const TITLE: Type = Type {
    points: 22.0,
    is_bold: true,
    colour: INK,
    is_centred: false,
};
const REMARK: Type = Type {
    points: 11.0,
    is_bold: false,
    colour: QUIET,
    is_centred: false,
};

#[derive(Clone)]
pub enum Document {
    Tables {
        heading: String,
        details: String,
        tables: Vec<[Portrait; 2]>,
        resting: Vec<Portrait>,
    },
    Certificates {
        title: String,
        details: String,
        /// Each with the index of their step on the podium, if they stand there.
        players: Vec<(Portrait, Option<usize>)>,
    },
}

/// What can be printed of the view that `crown` shows.
pub fn documents(crown: &Crown) -> Vec<Document> {
    let Some(tournament) = crown.tournament() else {
        return Vec::new();
    };
    let portrait = |&id: &PlayerId| crown.roster().portrait(id);
    let details = format!(
        "{} · {}",
        crown.terms_of(&tournament),
        text::history::date(tournament.started_at)
    );
    match (crown.view(), &tournament.rounds) {
        (View::Tables(index), Some(rounds)) => vec![Document::Tables {
            heading: crown.title(),
            details,
            tables: crown
                .tables()
                .iter()
                .map(|table| table.players.each_ref().map(portrait))
                .collect(),
            resting: rounds.played[index].resting.iter().map(portrait).collect(),
        }],
        _ if tournament.champion().is_some() => certificates(crown, &tournament, &details),
        _ => Vec::new(),
    }
}

/// Those for the podium, and those for everyone, where the others follow in the order of their class.
fn certificates(crown: &Crown, tournament: &Tournament, details: &str) -> Vec<Document> {
    let steps = tournament.podium().into_iter().enumerate();
    let winners: Vec<_> = steps
        .flat_map(|(step, players)| players.into_iter().map(move |id| (id, Some(step))))
        .collect();
    let order = crown.roster().members();
    let mut others = tournament.entrants.clone();
    others.retain(|&id| {
        winners.iter().all(|&(winner, _)| winner != id)
            && crown.shared().read(|state| state.people().is_present(id))
    });
    others.sort_by_key(|id| order.iter().position(|member| member == id));
    let everyone = winners
        .iter()
        .copied()
        .chain(others.into_iter().map(|id| (id, None)))
        .collect();
    let document = |(title, players): (String, Vec<_>)| Document::Certificates {
        title,
        details: details.to_owned(),
        players: players
            .into_iter()
            .map(|(id, step)| (crown.roster().portrait(id), step))
            .collect(),
    };
    [
        (gettext("Certificates for the winners"), winners),
        (gettext("Certificates for everyone"), everyone),
    ]
    .map(document)
    .into()
}

impl Document {
    pub fn title(&self) -> String {
        match self {
            Self::Tables { heading, .. } => heading.clone(),
            Self::Certificates { title, .. } => title.clone(),
        }
    }

    pub(super) fn pages(&self) -> usize {
        match self {
            Self::Tables { .. } => 1,
            Self::Certificates { players, .. } => players.len(),
        }
    }

    pub(super) fn draw(&self, context: &gtk::PrintContext, index: usize) {
        let sheet = Sheet::new(context);
        match self {
            Self::Tables {
                heading,
                details,
                tables,
                resting,
            } => {
                let page = sheet.bounds().inset_r(MARGIN, MARGIN);
                sheet.write(
                    heading,
                    Rect::new(page.x(), page.y(), page.width(), 30.0),
                    TITLE,
                );
                sheet.write(
                    details,
                    Rect::new(page.x(), page.y() + 32.0, page.width(), 18.0),
                    REMARK,
                );
                let body = Rect::new(
                    page.x(),
                    page.y() + HEADING_HEIGHT,
                    page.width(),
                    page.height() - HEADING_HEIGHT,
                );
                draw_tables(&sheet, body, tables, resting);
            }
            Self::Certificates {
                details, players, ..
            } => {
                let (portrait, step) = &players[index];
                draw_certificate(&sheet, portrait, *step, details);
            }
        }
        sheet.finish();
    }
}

/// Two columns of tables, each name with a box in which to note its result.
fn draw_tables(sheet: &Sheet, body: Rect, tables: &[[Portrait; 2]], resting: &[Portrait]) {
    let rows = (tables.len() + resting.len()).div_ceil(2).max(1);
    let height = ((body.height() + GAP) / rows as f32 - GAP).min(TALLEST_TABLE);
    let width = (body.width() - 2.0 * GAP) / 2.0;
    let mut places = (0..).map(|index: usize| {
        let left = body.x() + (index / rows) as f32 * (width + 2.0 * GAP);
        Rect::new(
            left,
            body.y() + (index % rows) as f32 * (height + GAP),
            width,
            height,
        )
    });
    let line = (height - 4.0) / 2.0;
    let name = Type {
        points: (0.62 * line).min(14.0),
        is_bold: false,
        ..TITLE
    };
    let line_of = |card: Rect, index: u8| {
        Rect::new(
            card.x() + 36.0,
            card.y() + 2.0 + f32::from(index) * line,
            card.width() - 44.0,
            line,
        )
    };
    let draw_player = |portrait: &Portrait, area: Rect| {
        sheet.face(
            &portrait.face,
            Rect::new(area.x(), area.y(), line, line).inset_r(1.5, 1.5),
        );
        sheet.write(
            &portrait.name,
            Rect::new(
                area.x() + line + 4.0,
                area.y(),
                area.width() - 2.0 * line - 8.0,
                line,
            ),
            name,
        );
    };
    for ((number, players), card) in (1..).zip(tables).zip(places.by_ref()) {
        sheet.frame(card, 8.0, 0.75, OUTLINE);
        let figure = Type {
            points: 16.0,
            is_centred: true,
            ..TITLE
        };
        sheet.write(
            &format!("{number}"),
            Rect::new(card.x(), card.y(), 36.0, height),
            figure,
        );
        for (index, portrait) in (0..).zip(players) {
            let area = line_of(card, index);
            draw_player(portrait, area);
            sheet.frame(
                Rect::new(area.top_right().x() - line, area.y(), line, line).inset_r(2.5, 2.5),
                3.0,
                0.75,
                QUIET,
            );
        }
    }
    for (portrait, card) in resting.iter().zip(places) {
        draw_player(portrait, line_of(card, 0));
        sheet.write(
            &crown::rests(),
            line_of(card, 1),
            Type {
                points: name.points.min(REMARK.points),
                ..REMARK
            },
        );
    }
}

fn draw_certificate(sheet: &Sheet, portrait: &Portrait, step: Option<usize>, details: &str) {
    let page = sheet.bounds().inset_r(MARGIN, MARGIN);
    sheet.frame(page, 22.0, 4.0, GOLD);
    sheet.frame(page.inset_r(9.0, 9.0), 14.0, 1.0, GOLD);
    // Each part is centred on a fraction of the page's height, which suits both sizes of paper.
    let band = |fraction: f32, width: f32, height: f32| {
        Rect::new(
            page.center().x() - width / 2.0,
            page.y() + fraction * page.height() - height / 2.0,
            width,
            height,
        )
    };
    let width = page.width() - 60.0;
    let centred = |points, style: Type| Type {
        points,
        is_centred: true,
        ..style
    };
    sheet.write(
        &crown::title(),
        band(0.11, width, 80.0),
        centred(30.0, TITLE),
    );
    sheet.emblem(
        band(0.245, 92.0, 92.0),
        if step == Some(0) {
            paint::crown
        } else {
            paint::star
        },
    );
    sheet.face(&portrait.face, band(0.44, 180.0, 180.0));
    let name = portrait.whole_name();
    let points = if name.chars().count() > 40 {
        20.0
    } else {
        30.0
    };
    sheet.write(name, band(0.655, width, 110.0), centred(points, TITLE));
    // Translators: on the certificate of a child who has played in a tournament. It must suit any gender.
    let honour = step.map_or_else(|| gettext("Well played!"), crown::place);
    sheet.write(
        &honour,
        band(0.78, width, 40.0),
        centred(
            26.0,
            Type {
                colour: INK,
                ..REMARK
            },
        ),
    );
    sheet.write(details, band(0.9, width, 44.0), centred(13.0, REMARK));
}
