package aiprof.simulator.roster;

import aiprof.model.address.Assignment;
import aiprof.model.address.FieldPath;
import aiprof.model.bind.Profile;
import aiprof.model.defaults.Completion;
import aiprof.model.defaults.Defaults;
import aiprof.model.profile.Kind;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.partner.DefaultGun;
import aiprof.model.profile.partner.Partner;
import aiprof.model.profile.spawn.Spawn;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.resource.Instance;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.model.tree.Node;
import aiprof.model.workspace.Scope;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;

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

    /** The partner file, if one controls the fighter. Its character and combat profile are then unused defaults. */
    public Optional<Partner> partner() {
        return profile(Partner.class);
    }

    /** This fighter as equipped against these enemies: a partner may take the built-in gun if any is armed. */
    public Fighter against(List<Fighter> enemies) {
        DefaultGun habit =
                partner().map(file -> file.defaultGun().or(DefaultGun.Never)).orElse(DefaultGun.Never);
        if (habit != DefaultGun.AgainstGuns
                || weapon().isPresent()
                || enemies.stream().allMatch(enemy -> enemy.weapon().isEmpty())) {
            return this;
        }
        Map<Kind, Piece> armed = new EnumMap<>(pieces);
        armed.put(Kind.ONWC, Piece.builtIn(Kind.ONWC));
        String note =
                "It carries the built-in gun, since the other side is armed. Add weapon=NAME or weapon=none to choose.";
        return new Fighter(
                name,
                subject,
                Collections.unmodifiableMap(armed),
                Stream.concat(notes.stream(), Stream.of(note)).toList());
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

    /** The trees of its profiles, in which a FIELD is looked up. */
    public List<Node> roots() {
        return pieces.values().stream()
                .map(piece -> piece.profile().node().root())
                .toList();
    }

    /** Which of its class's skills its weapon uses. */
    public OptionalInt skillIndex() {
        return weapon().map(held ->
                        OptionalInt.of(held.firingModes().get(0).skillIndex().get()))
                .orElse(OptionalInt.empty());
    }

    /** A copy with one value changed. Its references are not followed again. */
    public Fighter with(Assignment assignment) {
        List<Node> roots = roots();
        requirePartFor(assignment.field());
        Node old = assignment.field().resolve(roots, skillIndex()).get(0);
        int place = roots.indexOf(old.root());
        Piece piece = List.copyOf(pieces.values()).get(place);
        if (subject == Kind.PARTNER && (piece.kind() == Kind.CMBT || old.path().startsWith("AIConstants/Targeting"))) {
            throw new UsageException(
                    assignment.field() + " is for the game's AI, and " + Words.quote(name) + " is a sparring partner.");
        }
        Map<Kind, Piece> edited = new EnumMap<>(pieces);
        edited.put(
                piece.kind(),
                piece.with(Completion.of(new Instance(
                                piece.kind(),
                                "",
                                assignment.applyTo(roots, skillIndex()).get(place)))
                        .profile()));
        String note = assignment.field() + " is set to " + assignment.value().strip() + " in place of "
                + (old.text().isEmpty() ? "nothing" : old.text()) + ".";
        return new Fighter(
                name,
                subject,
                Collections.unmodifiableMap(edited),
                Stream.concat(notes.stream(), Stream.of(note)).toList());
    }

    /** A copy with each profile replaced by another of the same kind. References are not resolved again. */
    public Fighter withProfiles(Function<Piece, Profile> profileOf) {
        Map<Kind, Piece> edited = new EnumMap<>(Kind.class);
        pieces.forEach((kind, piece) -> edited.put(kind, piece.with(profileOf.apply(piece))));
        return new Fighter(name, subject, Collections.unmodifiableMap(edited), notes);
    }

    private void requirePartFor(FieldPath field) {
        List<Kind> holders = Defaults.KINDS.stream()
                .filter(kind -> !field.fieldsIn(kind.table()).isEmpty())
                .toList();
        if (subject != Kind.PARTNER && !holders.isEmpty() && holders.stream().noneMatch(pieces::containsKey)) {
            Kind kind = holders.get(0);
            throw new UsageException(field + " is a field of a " + kind.noun() + ", and " + Words.quote(name)
                    + " has none. Give it one, as in " + name + (kind == Kind.ONWC ? ",weapon=" : ",melee=")
                    + Defaults.NAME + ".");
        }
    }

    private <T extends Profile> Optional<T> profile(Class<T> model) {
        return piece(Kind.of(model)).map(piece -> model.cast(piece.profile()));
    }
}
