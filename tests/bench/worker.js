// The process of one job. It prints the job's `{ figures, timings }` as JSON.
const job = JSON.parse(process.argv[2]);
const { measure } = await import(`./groups/${job.commit ? 'commit' : job.group}.js`);
console.log(JSON.stringify(await measure(job.subject, job.pace, job)));
