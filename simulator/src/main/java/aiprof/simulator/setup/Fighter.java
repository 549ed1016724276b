package aiprof.simulator.setup;

import aiprof.model.field.FieldNode;
import aiprof.model.field.Profile;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.mechanics.fighter.MissingValueFiller;
import aiprof.model.mechanics.fighter.ScriptedCharacterChanges;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.partner.DefaultGunPolicy;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.model.workspace.names.FieldPath;
import aiprof.model.workspace.names.WeaponProjectileFinder;
import aiprof.simulator.mind.player.PlayStyle;
import aiprof.simulator.mind.player.PlayerRestriction;
import aiprof.simulator.mind.player.PlayerStrategy;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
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
 * @param style how it is told to play, if it is the player
 */
public record Fighter(
        String name,
        ProfileKind subject,
        Map<ProfileKind, FighterProfile> pieces,
        List<String> notes,
        PlayStyle style) {
    public Fighter(String name, ProfileKind subject, Map<ProfileKind, FighterProfile> pieces, List<String> notes) {
        this(name, subject, pieces, notes, PlayStyle.MIXED);
    }

    /** The profiles of some fighters, each with the scope of its references. */
    public static Map<Profile, ReferenceScope> profilesOf(List<Fighter> fighters) {
        Map<Profile, ReferenceScope> profiles = new LinkedHashMap<>();
        fighters.forEach(
                fighter -> fighter.pieces.values().forEach(part -> profiles.putIfAbsent(part.profile(), part.scope())));
        return profiles;
    }

    public CharacterSpawn spawn() {
        return profile(CharacterSpawn.class).orElseThrow();
    }

    /** What the level's scripts do to its character. Whatever a CHAR's fields can express is in {@link #spawn} already. */
    public ScriptedCharacterChanges scripted() {
        return piece(ProfileKind.CHAR).map(ScriptedChangeApplier::changesOf).orElse(ScriptedCharacterChanges.NONE);
    }

    public CharacterClass characterClass() {
        return profile(CharacterClass.class).orElseThrow();
    }

    public Optional<WeaponClass> weapon() {
        return profile(WeaponClass.class);
    }

    public CombatProfile combat() {
        return profile(CombatProfile.class).orElseThrow();
    }

    public Optional<MeleeProfile> melee() {
        return profile(MeleeProfile.class);
    }

    /** The partner file, if one controls the fighter. Its combat profile is then an unused default, as is its character unless it is the player. */
    public Optional<SparringPartner> partner() {
        return profile(SparringPartner.class);
    }

    /** Whether a person plays it, by the player's rules. */
    public boolean isPlayer() {
        return partner().filter(SparringPartner::isPlayer).isPresent();
    }

    /** This player, keeping to one strategy. Its name is one that {@code duel} accepts. */
    public Fighter only(PlayerStrategy strategy) {
        return new Fighter(name + ",only=" + strategy.text(), subject, pieces, notes, style.keepingTo(strategy));
    }

    /** This player, with one thing forbidden. Its name is one that {@code duel} accepts. */
    public Fighter never(PlayerRestriction restriction) {
        return new Fighter(name + ",never=" + restriction.text(), subject, pieces, notes, style.without(restriction));
    }

    /** This fighter as equipped against these enemies: a partner may take the built-in gun if any is armed. A level's player has only its own. */
    public Fighter against(List<Fighter> enemies) {
        DefaultGunPolicy habit = partner()
                .map(file -> file.defaultGun().or(DefaultGunPolicy.Never))
                .orElse(DefaultGunPolicy.Never);
        if (habit != DefaultGunPolicy.AgainstGuns
                || weapon().isPresent()
                || !piece(ProfileKind.CHAR).orElseThrow().isBuiltIn()
                || enemies.stream().allMatch(enemy -> enemy.weapon().isEmpty())) {
            return this;
        }
        return withBuiltInGun(
                "It carries the built-in gun, since the other side is armed. Add weapon=NAME or weapon=none to choose.");
    }

    /** This fighter, with the built-in gun if it has no other. */
    public Fighter withAGun() {
        return weapon().isPresent() ? this : withBuiltInGun("It carries the built-in gun, since this fight needs one.");
    }

    private Fighter withBuiltInGun(String note) {
        Map<ProfileKind, FighterProfile> armed = new EnumMap<>(pieces);
        armed.put(ProfileKind.ONWC, FighterProfile.builtIn(ProfileKind.ONWC));
        return new Fighter(
                name,
                subject,
                Collections.unmodifiableMap(armed),
                Stream.concat(notes.stream(), Stream.of(note)).toList(),
                style);
    }

    /** Its {@link #notes}, and then what its body and its weapon do otherwise than a reader may expect. */
    public List<String> reportNotes() {
        return Stream.of(notes, FighterCaveats.of(this), WeaponCaveats.of(this))
                .flatMap(List::stream)
                .toList();
    }

    /** Whether it has spare clips for its weapon, but no animation to load them with. */
    public boolean cannotUseItsClips() {
        return weapon().filter(held -> WeaponCaveats.hasClipsThatItCannotUse(this, held))
                .isPresent();
    }

    /** Where its animations are found. */
    public ReferenceScope classScope() {
        return piece(ProfileKind.ONCC).orElseThrow().scope();
    }

    /** The animations that it can play. */
    public AnimationLibrary animations() {
        return animationsOf(characterClass());
    }

    /** A class's animations in this fighter's level, or all of them if it is placed in no level. */
    AnimationLibrary animationsOf(CharacterClass owner) {
        AnimationLibrary all = AnimationLibrary.of(owner, classScope());
        return level() == 0 ? all : all.inLevel(level());
    }

    /** The level that it is placed in; 0 for none. */
    int level() {
        return piece(ProfileKind.CHAR)
                .flatMap(FighterProfile::source)
                .map(file -> file.entry().installedLevel())
                .orElse(0);
    }

    /** Where its weapon's particles are found. */
    public ReferenceScope weaponScope() {
        return piece(ProfileKind.ONWC).map(FighterProfile::scope).orElseGet(this::classScope);
    }

    public Optional<FighterProfile> piece(ProfileKind kind) {
        return Optional.ofNullable(pieces.get(kind));
    }

    /** Its pieces, and the particles through which its weapon does harm. */
    public List<FighterProfile> allProfiles() {
        return Stream.concat(pieces.values().stream(), projectileProfiles().stream())
                .toList();
    }

    /** The nodes that a FIELD selects in its pieces, or else in its weapon's projectile. */
    public List<FieldNode> resolve(FieldPath field) {
        if (!WeaponProjectileFinder.own(
                field,
                Stream.concat(DefaultProfiles.KINDS.stream(), pieces.keySet().stream())
                        .toList())) {
            return field.resolve(
                    pieces.values().stream()
                            .map(profile -> profile.profile().node().root())
                            .toList(),
                    skillIndex());
        }
        return projectiles()
                .orElseThrow(() -> new UsageException(field + " is a field of a weapon's projectile, and "
                        + EnglishWords.quote(name) + " has no weapon."))
                .resolve(field);
    }

    public Optional<FighterProfile> holding(FieldNode node) {
        return allProfiles().stream()
                .filter(profile -> profile.profile().node().root().equals(node.root()))
                .findFirst();
    }

    private Optional<WeaponProjectileFinder> projectiles() {
        return weapon().map(held -> new WeaponProjectileFinder(held.node(), weaponScope()));
    }

    private List<FighterProfile> projectileProfiles() {
        return projectiles().stream()
                .flatMap(found -> found.all().stream())
                .map(particle -> new FighterProfile(
                        particle.instance().profile(),
                        weaponScope(),
                        particle.entry()
                                .resource()
                                .first(ProfileKind.PAR3)
                                .map(written -> new CatalogEntry(particle.entry(), written)),
                        List.of()))
                .toList();
    }

    /** Which of its class's skills its weapon uses. */
    public OptionalInt skillIndex() {
        return weapon().map(held ->
                        OptionalInt.of(held.firingModes().get(0).skillIndex().get()))
                .orElse(OptionalInt.empty());
    }

    /** A copy with one value changed. Its references are not followed again. */
    public Fighter with(FieldAssignment assignment) {
        Optional<String> animation = assignment.field().animation();
        if (animation.isPresent()) {
            return withAnimationValue(animation.get(), assignment);
        }
        requirePartFor(assignment.field());
        List<FieldNode> targets = resolve(assignment.field());
        FieldNode old = targets.get(0);
        FighterProfile profile = holding(old).orElseThrow();
        if (subject == ProfileKind.PARTNER
                && (profile.kind() == ProfileKind.CMBT || old.path().startsWith("AIConstants/Targeting"))) {
            throw new UsageException(assignment.field() + " is for the game's AI, and " + EnglishWords.quote(name)
                    + " is a sparring partner.");
        }
        ResourceInstance copy = new ResourceInstance(profile.kind(), "", assignment.applyTo(targets));
        Profile changed = profile.kind() == ProfileKind.PAR3 ? copy.profile() : new MissingValueFiller().complete(copy);
        Fighter edited = withProfiles(each -> each.profile().equals(profile.profile()) ? changed : each.profile());
        return noting(edited, assignment, old);
    }

    /** Others who play the same animation keep it as it was. */
    private Fighter withAnimationValue(String animation, FieldAssignment assignment) {
        FieldNode root = animations()
                .named(animation)
                .orElseThrow(() -> new UsageException(EnglishWords.quote(name) + " has no animation called "
                        + EnglishWords.quote(animation) + ". Give a name that its class's TRAC lists."))
                .node()
                .root();
        List<FieldNode> targets = assignment.field().resolve(List.of(root), OptionalInt.empty());
        Fighter edited = FighterVariantFactory.withRoot(this, ProfileKind.TRAM, assignment.applyTo(targets));
        return noting(edited, assignment, targets.get(0));
    }

    private Fighter noting(Fighter edited, FieldAssignment assignment, FieldNode old) {
        String value = assignment.operator() == FieldAssignment.Operator.SET
                ? assignment.value().strip()
                : old.field().format(assignment.valueFor(old));
        String note = assignment.field() + " is set to " + value + " in place of "
                + (old.text().isEmpty() ? "nothing" : old.text()) + ".";
        return new Fighter(
                name,
                subject,
                edited.pieces,
                Stream.concat(notes.stream(), Stream.of(note)).toList(),
                style);
    }

    /** A copy with each profile replaced by another of the same kind. References are not resolved again. */
    public Fighter withProfiles(Function<FighterProfile, Profile> profileOf) {
        Map<ProfileKind, FighterProfile> edited = new EnumMap<>(ProfileKind.class);
        pieces.forEach((kind, profile) -> edited.put(kind, profile.with(profileOf.apply(profile))));
        for (FighterProfile particle : projectileProfiles()) {
            Profile copy = profileOf.apply(particle);
            if (!copy.equals(particle.profile())) {
                edited.computeIfPresent(ProfileKind.ONWC, (kind, weapon) -> weapon.firing(copy));
            }
        }
        return new Fighter(name, subject, Collections.unmodifiableMap(edited), notes, style);
    }

    private void requirePartFor(FieldPath field) {
        List<ProfileKind> holders = DefaultProfiles.KINDS.stream()
                .filter(kind -> !field.fieldsIn(kind.table()).isEmpty())
                .toList();
        if (subject != ProfileKind.PARTNER
                && !holders.isEmpty()
                && holders.stream().noneMatch(pieces::containsKey)) {
            ProfileKind kind = holders.get(0);
            throw new UsageException(field + " is a field of a " + kind.noun() + ", and " + EnglishWords.quote(name)
                    + " has none. Give it one, as in " + name + (kind == ProfileKind.ONWC ? ",weapon=" : ",melee=")
                    + DefaultProfiles.NAME + ".");
        }
    }

    private <T extends Profile> Optional<T> profile(Class<T> model) {
        return piece(ProfileKind.of(model)).map(profile -> model.cast(profile.profile()));
    }
}
