package aiprof.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.command.BaseGameOption;
import aiprof.model.field.FieldNode;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceLoader;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.validators.policy.Project;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("test-classes") && !location.contains("-tests.jar"))
            .importPackages("aiprof");

    @Test
    void modulesUseOnlyWhatTheyMay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("model")
                .definedBy("aiprof.model..")
                .layer("validators")
                .definedBy("aiprof.validators..")
                .layer("simulator")
                .definedBy("aiprof.simulator..")
                .layer("cli")
                .definedBy("aiprof.cli..")
                .whereLayer("model")
                .mayNotAccessAnyLayer()
                .whereLayer("validators")
                .mayOnlyAccessLayers("model")
                .whereLayer("simulator")
                .mayOnlyAccessLayers("model")
                .check(PRODUCT);
    }

    @ParameterizedTest
    @CsvSource({
        "model, source field profile format workspace mechanics authoring",
        "simulator, world mind setup run study",
        "validators, finding rule rules policy runner fix",
        "cli, report lsp command"
    })
    void aRoomUsesOnlyTheRoomsBeforeIt(String module, String order) {
        List<String> rooms = Stream.of(order.split(" "))
                .map(room -> "aiprof." + module + "." + room + "..")
                .toList();
        classes()
                .that()
                .resideInAPackage("aiprof." + module + ".*..")
                .should()
                .resideInAnyPackage(rooms.toArray(String[]::new))
                .check(PRODUCT);
        for (int room = 0; room < rooms.size() - 1; room++) {
            noClasses()
                    .that()
                    .resideInAPackage(rooms.get(room))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(rooms.subList(room + 1, rooms.size()).toArray(String[]::new))
                    .check(PRODUCT);
        }
    }

    /**
     * The command line may print enums and records, and pass everything else on. It reads no field of a profile,
     * follows no reference, edits no tree, and runs no rule and no part of a fight itself.
     */
    @Test
    void theCommandLineHasNoGameLogic() {
        Pattern gameLogic =
                Pattern.compile("aiprof\\.(model\\.(profile\\.[a-z]|mechanics|format\\.(patch|binary|shape))"
                        + "|simulator\\.(world|mind)|validators\\.(rules\\.[a-z]|rule\\.(facts|Rule$|FindingCollector))).*"
                        + "|.*\\.(ReferenceScope|ValueTextEdits)");
        assertThat(PRODUCT.stream()
                        .filter(type -> type.getPackageName().startsWith("aiprof.cli"))
                        .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream()))
                .noneMatch(call -> call.getTargetOwner().isEquivalentTo(FieldNode.class)
                        && call.getName().equals("replacing"))
                .filteredOn(call ->
                        gameLogic.matcher(call.getTargetOwner().getName()).matches())
                .filteredOn(call -> !call.getTargetOwner().isEnum()
                        && !call.getTargetOwner().isRecord()
                        && !call.getTargetOwner().isEquivalentTo(Assumptions.class))
                .isEmpty();
    }

    @Test
    void everyCommandOpensItsProjectInOneWay() {
        noClasses()
                .that()
                .resideInAPackage("aiprof.cli..")
                .and()
                .doNotBelongToAnyOf(BaseGameOption.class)
                .should()
                .callMethod(Project.class, "of", List.class, List.class, Map.class)
                .orShould()
                .callMethod(Workspace.class, "load", List.class, List.class)
                .orShould()
                .callConstructor(WorkspaceLoader.class, List.class, List.class, Predicate.class)
                .check(PRODUCT);
    }

    @Test
    void noTwoTypesShareASimpleName() {
        assertThat(PRODUCT.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
                .filteredOn(name -> !name.equals("package-info"))
                .doesNotHaveDuplicates();
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("aiprof.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(PRODUCT)
                .allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class), "is in a @NullMarked package");
    }

    @Test
    void nothingUsesTheNetwork() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.net\\.(http\\..*|.*Socket.*|.*Connection|URL)")
                .check(PRODUCT);
    }

    /** These may differ in their last digit from one machine to the next. */
    @Test
    void theSimulatorUsesOnlyStrictMath() {
        Set<String> loose =
                Set.of("sin", "cos", "tan", "asin", "acos", "atan", "atan2", "exp", "log", "pow", "hypot", "cbrt");
        assertThat(PRODUCT.stream()
                        .filter(type -> type.getPackageName().startsWith("aiprof.simulator"))
                        .flatMap(type -> type.getMethodCallsFromSelf().stream()))
                .noneMatch(call -> call.getTargetOwner().isEquivalentTo(Math.class) && loose.contains(call.getName()));
    }
}
