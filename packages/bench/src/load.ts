// The load test forks this file twice, so that the server and the clients each have a process.
const role = process.send ? process.argv[2] : undefined;
if (role === 'server') (await import('./load/server')).runServer();
else if (role === 'clients') (await import('./load/clients')).runClients();
else await (await import('./load/ramp')).ramp(import.meta.filename, process.argv.slice(2));
export {};
