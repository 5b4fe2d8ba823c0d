package compare.model;

import java.util.List;
import java.util.Map;

/**
 * What it takes to repeat a command.
 *
 * @param arguments the words after {@code compare}, without those that only choose the output
 */
public record Setup(List<String> arguments, Map<String, String> versions, Map<String, String> settings) {}
