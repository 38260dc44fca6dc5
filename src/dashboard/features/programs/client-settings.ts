/** An MCP server, in the form that most clients' settings files share. */
export function clientSettings(url: string, token?: string): string {
  const headers = token && { Authorization: `Bearer ${token}` };
  return JSON.stringify({ mcpServers: { askwell: { type: 'http', url, headers } } }, null, 2);
}
