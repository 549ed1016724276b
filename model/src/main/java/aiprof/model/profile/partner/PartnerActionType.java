package aiprof.model.profile.partner;

import static aiprof.model.profile.partner.PartnerActionPrecondition.ENEMY;
import static aiprof.model.profile.partner.PartnerActionPrecondition.ENEMY_IN_SIGHT;
import static aiprof.model.profile.partner.PartnerActionPrecondition.ENEMY_OUT_OF_SIGHT;
import static aiprof.model.profile.partner.PartnerActionPrecondition.GUN;
import static aiprof.model.profile.partner.PartnerActionPrecondition.ROUNDS;

import java.util.List;

/** The types of action that a sparring partner can take. */
public enum PartnerActionType {
    Escape,
    Reload,
    Shoot,
    Snipe,
    Suppress,
    Hide,
    TakeCover,
    TakePosition,
    Strike,
    Chase,
    Search,
    Flee,
    Answer,
    PickUp,
    Loot,
    Return,
    Roam,
    Wait;

    /** The preconditions that it shares with others. */
    public List<PartnerActionPrecondition> needs() {
        return switch (this) {
            case Reload -> List.of(GUN);
            case Shoot -> List.of(GUN, ROUNDS, ENEMY, ENEMY_IN_SIGHT);
            case Snipe, TakePosition -> List.of(GUN, ROUNDS, ENEMY);
            case Suppress -> List.of(GUN, ROUNDS, ENEMY, ENEMY_OUT_OF_SIGHT);
            case TakeCover -> List.of(GUN, ENEMY);
            case Strike -> List.of(ENEMY, ENEMY_IN_SIGHT);
            case Search -> List.of(ENEMY, ENEMY_OUT_OF_SIGHT);
            case Hide, Chase, Flee -> List.of(ENEMY);
            case Escape, Answer, PickUp, Loot, Return, Roam, Wait -> List.of();
        };
    }

    /** Whether it is possible whenever the other is. */
    public boolean covers(PartnerActionType other) {
        boolean needsNothingElse = this == Strike || this == Search || this == Roam || this == Wait;
        return this == other || (needsNothingElse && other.needs().containsAll(needs()));
    }
}
