package aiprof.model.profile.game;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The script folders of the retail game's levels, and the names of their files. */
public final class RetailLevels {
    private static final List<RetailFolder> FOLDERS = List.of(
            new RetailFolder(
                    1,
                    "envwarehouse",
                    "warehouse_anim_scripts warehouse_cutscene warehouse_level_scripts warehouse_main"
                            + " warehouse_particles warehouse_train2 warehouse_training_scripts"),
            new RetailFolder(
                    2,
                    "manplant",
                    "manplant_anim_scripts manplant_cutscene manplant_level_logic manplant_main" + " particle_scripts"),
            new RetailFolder(3, "lab", "lab_cutscene lab_level_logic lab_main particle_scripts"),
            new RetailFolder(4, "airport", "airport1_level_logic airport_cutscene airport_main"),
            new RetailFolder(6, "airport_iii", "airport2_cutscene airport2_level_logic airport2_main"),
            new RetailFolder(
                    8,
                    "tctf",
                    "particle_scripts tctf_cutscene tctf_door_lock_lights tctf_main"
                            + " tctf_objectives tctf_spawn_syndicate"),
            new RetailFolder(9, "power", "particle_scripts power_cutscene power_main power_objectives power_spawn"),
            new RetailFolder(10, "power_ii", "particle_scripts power2_spawn power_ii_main powerii_cutscene"),
            new RetailFolder(11, "state", "state_cutscene state_level_logic state_main"),
            new RetailFolder(12, "roof", "particle_scripts roof roof_cutscene roof_main"),
            new RetailFolder(13, "dream_lab", "dream_lab_cutscene dream_lab_logic dream_lab_main particle_scripts"),
            new RetailFolder(14, "neuro", "neuro_cutscene neuro_level_logic neuro_main particle_scripts"),
            new RetailFolder(18, "tctf_ii", "tctf2 tctf_ii_cutscene tctf_ii_main"),
            new RetailFolder(19, "compound", "compound compound_cutscene compound_main particle_scripts"));

    private record RetailFolder(int level, String name, String scripts) {
        List<String> fileNames() {
            return Stream.of(scripts.split(" ")).map(script -> script + ".bsl").toList();
        }
    }

    private RetailLevels() {}

    public static Optional<Integer> ofFolder(String name) {
        return FOLDERS.stream()
                .filter(folder -> folder.name.equalsIgnoreCase(name))
                .map(RetailFolder::level)
                .findFirst();
    }

    /** The file names, in lower case, of the retail folder whose {@code main} is in a file of this name; else none. */
    public static List<String> filesBesideMain(String fileName) {
        String main = fileName.toLowerCase(Locale.ROOT);
        return FOLDERS.stream()
                .map(RetailFolder::fileNames)
                .filter(files -> main.endsWith("_main.bsl") && files.contains(main))
                .findFirst()
                .orElse(List.of());
    }
}
