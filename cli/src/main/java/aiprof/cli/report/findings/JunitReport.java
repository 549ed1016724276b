package aiprof.cli.report.findings;

import aiprof.cli.report.AnsiColours;
import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.validators.finding.FindingIdentity;
import aiprof.validators.finding.Severity;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * A report as JUnit XML: a suite for each file, and a case for each finding. Findings that fail the run are failures,
 * and unchecked items are skipped cases.
 */
public final class JunitReport {
    private static final Pattern NOT_XML = Pattern.compile("[\\p{Cs}\\x{FFFE}\\x{FFFF}]");

    private final CiFindings run;
    private final XMLStreamWriter xml;
    private int depth;

    private JunitReport(CiFindings run, XMLStreamWriter xml) {
        this.run = run;
        this.xml = xml;
    }

    public static void print(PrintWriter out, CiFindings run) {
        try {
            new JunitReport(run, XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out)).write();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        out.print('\n');
    }

    private void write() throws XMLStreamException {
        List<CiFindings.Item> items = run.itemsAndGaps();
        Map<String, List<CiFindings.Item>> byFile = items.stream()
                .collect(Collectors.groupingBy(item -> item.spot().path(), TreeMap::new, Collectors.toList()));
        xml.writeStartDocument("UTF-8", "1.0");
        openSuite("testsuites", "aiprof", items);
        for (Map.Entry<String, List<CiFindings.Item>> file : byFile.entrySet()) {
            openSuite("testsuite", file.getKey(), file.getValue());
            Map<String, Integer> names = new HashMap<>();
            for (CiFindings.Item item : file.getValue()) {
                String name = (item.finding().rule() + " "
                                + FindingIdentity.of(item.finding()).element())
                        .strip();
                int occurrence = names.merge(name, 1, Integer::sum);
                write(item, occurrence == 1 ? name : name + " #" + occurrence);
            }
            close();
        }
        if (items.isEmpty()) {
            writeCleanRun();
        }
        close();
        xml.flush();
    }

    /** Services treat a report with no cases as a broken one. */
    private void writeCleanRun() throws XMLStreamException {
        openSuite("testsuite", "aiprof", List.of());
        open("testcase");
        attribute("classname", "aiprof");
        attribute("name", "validate");
        close();
        close();
    }

    private void write(CiFindings.Item item, String name) throws XMLStreamException {
        open("testcase");
        attribute("classname", item.spot().path());
        attribute("name", name);
        attribute("file", item.spot().path());
        if (item.spot().span().isPresent()) {
            attribute("line", Integer.toString(item.spot().span().get().line()));
        }
        if (fails(item)) {
            open("failure");
            attribute("message", item.finding().message());
            attribute("type", item.finding().severity().label());
        } else if (isSkipped(item)) {
            open("skipped");
            attribute("message", item.finding().message());
        } else {
            open("system-out");
        }
        xml.writeCharacters(legal(FindingTextPrinter.of(item.finding(), new AnsiColours(false))));
        xml.writeEndElement();
        depth--;
        close();
    }

    private boolean fails(CiFindings.Item item) {
        return item.finding().rule().equals(CiFindings.NOT_CHECKED)
                ? item.finding().severity() == Severity.ERROR
                : run.gate().fails(item.finding());
    }

    private boolean isSkipped(CiFindings.Item item) {
        return item.finding().rule().equals(CiFindings.NOT_CHECKED) && !fails(item);
    }

    private void openSuite(String tag, String name, List<CiFindings.Item> items) throws XMLStreamException {
        open(tag);
        attribute("name", name);
        attribute("tests", Integer.toString(Math.max(1, items.size())));
        attribute("failures", Long.toString(items.stream().filter(this::fails).count()));
        attribute("errors", "0");
        if (tag.equals("testsuite")) {
            attribute(
                    "skipped",
                    Long.toString(items.stream().filter(this::isSkipped).count()));
        }
    }

    private void open(String tag) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth++));
        xml.writeStartElement(tag);
    }

    private void close() throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(--depth));
        xml.writeEndElement();
    }

    private void attribute(String name, String value) throws XMLStreamException {
        xml.writeAttribute(name, legal(ControlCharacterEscaper.of(value)));
    }

    private static String legal(String text) {
        return NOT_XML.matcher(text).replaceAll("\uFFFD");
    }
}
