package aiprof.simulator.setup;

import aiprof.model.mechanics.fighter.CharacterWithProfiles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.model.workspace.names.FighterArgumentParser;
import aiprof.model.workspace.names.PlayerArgumentOptions;
import aiprof.model.workspace.names.ProfileAddress;
import aiprof.model.workspace.names.ProfileCatalog;
import aiprof.model.workspace.names.WorkspaceCache;
import aiprof.simulator.mind.player.PlayStyle;
import aiprof.simulator.mind.player.PlayerRestriction;
import aiprof.simulator.mind.player.PlayerStrategy;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives a player's file the character that it plays, and finds the strategies that are open to it. */
public final class PlayerFighterFactory {
    private static final int BUILT_IN_HEALTH = 200;

    /** The player of each level, the mod's first. A playtest asks for one in every fight, and finding them reads all characters. */
    private record Players(List<CatalogEntry> characters) {
        static Players in(Workspace workspace) {
            return new Players(ProfileCatalog.of(workspace, List.of(ProfileKind.CHAR)).inForce().stream()
                    .filter(entry -> ((CharacterSpawn) entry.instance().profile()).isPlayer())
                    .sorted(Comparator.comparing(
                                    (CatalogEntry entry) -> entry.entry().isBase())
                            .thenComparingInt(entry -> entry.entry().level()))
                    .toList());
        }
    }

    private PlayerFighterFactory() {}

    /** The one-note strategies that a player can try against these enemies. */
    public static List<PlayerStrategy> strategies(Fighter player, List<Fighter> enemies, FightSettings settings) {
        Fighter equipped = player.against(enemies);
        double sight = player.partner().orElseThrow().senses().sightRange().get();
        return CompiledFighter.of(equipped, settings)
                .player()
                .orElseThrow()
                .strategies(
                        equipped.weapon().isPresent(),
                        enemies.stream()
                                .anyMatch(enemy ->
                                        !enemy.characterClass().cantTouchThis().isSet()),
                        enemies.stream()
                                .flatMap(enemy -> CompiledFighter.weaponOf(enemy, settings.assumptions()).stream())
                                .anyMatch(weapon -> weapon.primary().maxDistance() < sight));
    }

    /** A character in the hands of the player whose skill and style are the driver's. */
    public static Fighter played(Fighter character, Fighter driver) {
        Map<ProfileKind, FighterProfile> pieces = new EnumMap<>(driver.pieces());
        pieces.remove(ProfileKind.ONWC);
        Stream.of(ProfileKind.CHAR, ProfileKind.ONCC, ProfileKind.ONWC)
                .forEach(kind -> character.piece(kind).ifPresent(piece -> pieces.put(kind, piece)));
        return new Fighter(
                character.name(),
                ProfileKind.PARTNER,
                Collections.unmodifiableMap(pieces),
                List.of("It is the player's character, so " + driver.name() + " plays it."),
                driver.style());
    }

    /**
     * Makes the player of a partner whose file has that role.
     *
     * @param partner as it would fight with a body of its own
     * @param swapped the kinds of its parts that the command line chose
     */
    static Fighter of(
            Fighter partner,
            Set<ProfileKind> swapped,
            FighterArgumentParser.Term term,
            List<Fighter> enemies,
            WorkspaceCache cache) {
        PlayerArgumentOptions options = term.player();
        PlayStyle style = new PlayStyle(
                options.only().map(PlayerStrategy::parse),
                options.never().stream().map(PlayerRestriction::parse).collect(Collectors.toUnmodifiableSet()));
        SparringPartner file = partner.partner().orElseThrow();
        Map<ProfileKind, Optional<FighterProfile>> given = new EnumMap<>(ProfileKind.class);
        Stream.of(ProfileKind.PARTNER, ProfileKind.CMBT, ProfileKind.MELE)
                .forEach(kind -> given.put(kind, partner.piece(kind)));
        boolean classChosen = swapped.contains(ProfileKind.ONCC)
                || file.characterClass().given().isPresent();
        if (classChosen) {
            given.put(ProfileKind.ONCC, partner.piece(ProfileKind.ONCC));
        }
        if (swapped.contains(ProfileKind.ONWC) || partner.weapon().isPresent()) {
            given.put(ProfileKind.ONWC, partner.piece(ProfileKind.ONWC));
        }
        boolean yardstick =
                classChosen && partner.piece(ProfileKind.ONCC).orElseThrow().isBuiltIn();
        if (yardstick && (options.level().isPresent() || options.character().isPresent())) {
            throw new UsageException(EnglishWords.quote(term.label())
                    + " asks for both the built-in player and a level's. Leave one out.");
        }
        Optional<FighterProfile> character = yardstick ? Optional.empty() : character(term, enemies, cache);
        if (character.isEmpty()) {
            return builtIn(partner, style, yardstick ? "" : ", since no IsPlayer character was supplied");
        }
        if (!classChosen && !hasItsClass(character.get())) {
            return builtIn(
                    partner,
                    style,
                    ", since the class of " + EnglishWords.quote(character.get().name()) + " was not supplied");
        }
        given.put(ProfileKind.CHAR, character);
        Fighter assembled = new FighterAssembler(ProfileKind.PARTNER, given).fighter(partner.name());
        int level = character.get().source().orElseThrow().entry().level();
        String note =
                "It plays the character " + EnglishWords.quote(character.get().name())
                        + (level > 0 ? " of level " + level : "") + ", by the player's rules.";
        return new Fighter(
                partner.name(),
                ProfileKind.PARTNER,
                assembled.pieces(),
                Stream.concat(Stream.of(note + " " + skills(partner)), assembled.notes().stream())
                        .toList(),
                style);
    }

    /** A gun that is not its character's comes full, with the spare loads of the player's file. */
    static boolean hasItsOwnAmmunition(Fighter fighter) {
        return !fighter.piece(ProfileKind.CHAR).orElseThrow().isBuiltIn()
                && fighter.piece(ProfileKind.ONWC)
                        .map(weapon -> fighter.spawn()
                                .weaponName()
                                .filter(weapon.name()::equals)
                                .isPresent())
                        .orElse(true);
    }

    private static Fighter builtIn(Fighter partner, PlayStyle style, String reason) {
        boolean ownClass = !partner.piece(ProfileKind.ONCC).orElseThrow().isBuiltIn();
        Fighter body = ownClass ? partner : partner.with(FieldAssignment.parse("ONCC/Health=" + BUILT_IN_HEALTH));
        String note = "It is the built-in player" + (ownClass ? "" : ", with " + BUILT_IN_HEALTH + " health") + reason
                + ". " + skills(partner);
        return new Fighter(partner.name(), ProfileKind.PARTNER, body.pieces(), List.of(note), style);
    }

    private static String skills(Fighter partner) {
        return partner.piece(ProfileKind.PARTNER).orElseThrow().isBuiltIn()
                ? "Its skills are invented, not measured from people."
                : "Its skills are those of its file.";
    }

    private static boolean hasItsClass(FighterProfile character) {
        return CharacterWithProfiles.referenceTo(ProfileKind.ONCC, character.profile())
                .flatMap(name -> CharacterWithProfiles.follow(ProfileKind.ONCC, name, character.scope())
                        .found())
                .isPresent();
    }

    /** The one that is named, or else the player of the enemies' level, or else the first that there is. */
    private static Optional<FighterProfile> character(
            FighterArgumentParser.Term term, List<Fighter> enemies, WorkspaceCache cache) {
        PlayerArgumentOptions options = term.player();
        if (options.character().isPresent()) {
            ProfileAddress address = options.character().get();
            return Optional.of(FighterProfile.of(
                    cache.workspaceOf(address),
                    cache.find(address, List.of(ProfileKind.CHAR), ProfileKind.CHAR.noun())));
        }
        Optional<FighterProfile> enemy = enemies.stream()
                .filter(each -> each.partner().isEmpty())
                .flatMap(each -> each.piece(each.subject()).stream())
                .filter(each -> !each.isBuiltIn())
                .findFirst();
        Workspace workspace = term.subject().copy().isEmpty()
                ? enemy.map(FighterProfile::workspace).orElseGet(cache::main)
                : cache.workspaceOf(term.subject());
        List<CatalogEntry> players = workspace.shared(Players.class, () -> Players.in(workspace)).characters;
        int level = options.level()
                .orElseGet(() -> enemy.flatMap(FighterProfile::source)
                        .map(source -> source.entry().level())
                        .orElse(InputFile.NO_LEVEL));
        Optional<CatalogEntry> there =
                players.stream().filter(entry -> entry.entry().level() == level).findFirst();
        if (there.isEmpty() && options.level().isPresent()) {
            List<String> levels = players.stream()
                    .map(entry -> entry.entry().level())
                    .filter(each -> each >= 0)
                    .sorted()
                    .distinct()
                    .map(String::valueOf)
                    .toList();
            throw new UsageException("Level " + level + " has no IsPlayer character in the files given. "
                    + (levels.isEmpty()
                            ? "Give the game with --base."
                            : "Choose level " + EnglishWords.list(levels, "or") + "."));
        }
        return there.or(() -> players.stream().findFirst()).map(entry -> FighterProfile.of(workspace, entry));
    }
}
