package aiprof.simulator.roster;

import aiprof.model.bind.Profile;
import aiprof.model.profile.Kind;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.spawn.Spawn;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.workspace.Scope;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A character with all that it refers to. Every value is known and every fixed array is full; only a move's {@code Type} may be unknown.
 *
 * @param name as it was asked for
 * @param subject the kind of profile that was named, which the rest was found from
 * @param pieces always a character, a class and a combat profile; a weapon and a melee profile where it has them
 * @param notes sentences on whatever did not come from the files as written
 */
public record Fighter(String name, Kind subject, Map<Kind, Piece> pieces, List<String> notes) {
    public Spawn spawn() {
        return profile(Spawn.class).orElseThrow();
    }

    public CharacterClass characterClass() {
        return profile(CharacterClass.class).orElseThrow();
    }

    public Optional<Weapon> weapon() {
        return profile(Weapon.class);
    }

    public CombatProfile combat() {
        return profile(CombatProfile.class).orElseThrow();
    }

    public Optional<MeleeProfile> melee() {
        return profile(MeleeProfile.class);
    }

    /** Where its animations are found. */
    public Scope classScope() {
        return piece(Kind.ONCC).orElseThrow().scope();
    }

    /** Where its weapon's particles are found. */
    public Scope weaponScope() {
        return piece(Kind.ONWC).map(Piece::scope).orElseGet(this::classScope);
    }

    public Optional<Piece> piece(Kind kind) {
        return Optional.ofNullable(pieces.get(kind));
    }

    private <T extends Profile> Optional<T> profile(Class<T> model) {
        return piece(Kind.of(model)).map(piece -> model.cast(piece.profile()));
    }
}
